export { connectCluster, type Cluster, type ClusterOptions } from './connect-cluster.js';
export { startWorker, type ClusterWorker, type WorkerOptions } from './start-worker.js';
