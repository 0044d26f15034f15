export { connectCluster, type Cluster, type ClusterOptions } from './connect-cluster.js';
