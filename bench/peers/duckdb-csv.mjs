// node duckdb-csv.mjs FILE [OUT]: DuckDB alone hands a CSV file's rows to JavaScript, or copies them to OUT.
import { DuckDBInstance } from '@duckdb/node-api';

const [path, out] = process.argv.slice(2);
const connection = await (await DuckDBInstance.create(':memory:', { threads: '2' })).connect();
if (out) {
  await connection.run(`COPY (FROM read_csv('${path}')) TO '${out}'`);
} else {
  let count = 0;
  for await (const rows of (await connection.stream(`FROM read_csv('${path}')`)).yieldRowsJs()) count += rows.length;
  console.log(count);
}
