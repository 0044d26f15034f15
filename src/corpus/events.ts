import type { PatentRecord } from './format.js';

/** The fields that date each event. A patent that claims no priority has that of its own filing. */
export const EVENTS = {
  grant: [['date', 'year']],
  filing: [['filingDate', 'filingYear']],
  priority: [
    ['priorityDate', 'priorityYear'],
    ['filingDate', 'filingYear'],
  ],
} as const;

export type Event = keyof typeof EVENTS;

export function yearOf(record: PatentRecord, event: Event): number | null {
  for (const [date, year] of EVENTS[event]) {
    if (record[year] || record[date]) return record[year] ?? Number(record[date]?.slice(0, 4));
  }
  return null;
}

export function dateOf(record: PatentRecord, event: Event): string | null {
  for (const [date, year] of EVENTS[event]) if (record[year] || record[date]) return record[date] ?? null;
  return null;
}

/** Grant or publication, unless there are columns only for the dates of another event. */
export function datedEvent(hasColumn: (field: (typeof EVENTS)[Event][0][number]) => boolean): Event {
  return (['grant', 'filing', 'priority'] as const).find((event) => EVENTS[event][0].some(hasColumn)) ?? 'grant';
}
