import { defineTask } from '../../run/task.js';
import type { Maintenance } from '../patent.js';
import { parsePatentNumber } from '../patent-number.js';
import { parseRun, type Parsed, type RecordRun } from './runs.js';

/** What a patent's fee events come to. Dates are YYYYMMDD numbers, 0 for none. */
export interface FeeHistory {
  position: number;
  id: string;
  filed: number;
  granted: number;
  /** The latest fee paid: 0, or the year 4, 8 or 12. */
  paid: number;
  expired: number;
  reinstated: number;
}

const PAYMENTS = new Map(
  Object.entries({
    4: 'M1551 M2551 M3551 M170 M173 M183 M273 M283',
    8: 'M1552 M2552 M3552 M171 M174 M184 M274 M284',
    12: 'M1553 M2553 M3553 M172 M175 M185 M275 M285',
  }).flatMap(([year, codes]) => codes.split(' ').map((code) => [code, Number(year)])),
);

/** Patent, application, entity size, the dates of filing, grant and event, and the event's code. */
export const FEE_EVENT = /^(\w{7,13}) [\w ]{8} [A-Z ] ([\d ]{8}) (\d{8}) (\d{8}) (\S{1,5})\s*$/;
/** What is left of a code that matters when its line is cut short. */
const CUT_CODE = /^(M\d{0,2}|M[123]55|E|EX|EXP)$/;

/** Adds the events of `more` to `history`. The order of events does not matter. */
export function mergeHistory(history: FeeHistory, more: FeeHistory): void {
  history.paid = Math.max(history.paid, more.paid);
  history.expired = Math.max(history.expired, more.expired);
  history.reinstated = Math.max(history.reinstated, more.reinstated);
}

/** The latest expiry or reinstatement decides whether a patent has lapsed. Null before any fee has fallen due. */
export function maintenanceOf({ id, granted, paid, expired, reinstated }: FeeHistory): Maintenance | null {
  if (!expired) return paid ? (`paid-${paid}` as Maintenance) : null;
  // The date tells which fee was missed even where payments are not on record, but a reissue keeps the older schedule.
  const byDate = 4 * Math.floor(((expired - granted) / 10_000 + 1) / 4);
  const missed = Math.min(12, Math.max(4, byDate, id.startsWith('USRE') && expired > reinstated ? paid + 4 : 0));
  return (expired > reinstated ? `lapsed-${missed}` : `paid-${Math.max(paid, missed)}`) as Maintenance;
}

function parseFeeRun(run: RecordRun): Parsed<FeeHistory> {
  if (run.bytes === null) return parseRun(run, () => []);
  const lines = new TextDecoder().decode(run.bytes).split('\n');
  const parsed: Parsed<FeeHistory> = { items: [], problems: [], notices: [], count: lines.length - 1 };
  let [lastNumber, id] = ['', undefined as string | undefined];
  lines.forEach((line, at) => {
    const [, number = '', filed, granted, day, code] = FEE_EVENT.exec(line) ?? [];
    if (number !== lastNumber) [lastNumber, id] = [number, parsePatentNumber(number)?.id];
    if (id === undefined || CUT_CODE.test(code)) {
      if (line.trim()) parsed.problems.push({ position: at + 1, cause: 'the line is cut off or is not a fee event' });
      return;
    }
    const event: FeeHistory = {
      position: at + 1,
      id,
      filed: Number(filed),
      granted: Number(granted),
      paid: PAYMENTS.get(code) ?? 0,
      expired: code === 'EXP.' ? Number(day) : 0,
      reinstated: code === 'EXPX' ? Number(day) : 0,
    };
    const latest = parsed.items.at(-1);
    if (latest?.id === id) mergeHistory(latest, event);
    else parsed.items.push(event);
  });
  return parsed;
}

export const feeTask = defineTask(import.meta.url, 'feeTask', parseFeeRun);
