import { crc32 } from 'node:zlib';
import { dateOf, yearOf, type Event } from '../events.js';
import type { PatentRecord } from '../format.js';
import { TEXT_FIELDS } from '../patent.js';
import { foldName, LIST_FIELDS } from './record.js';

/** One thing that two records of a patent are compared on. */
export interface Aspect {
  name: string;
  /** The fields that a later record gives when it adds to this aspect. */
  fields: (keyof PatentRecord)[];
  /** What two different values mean: a conflict, more items for a list, or nothing that the table shows. */
  differing: 'conflict' | 'adds' | 'ignored';
  valueOf(record: PatentRecord): unknown;
}

const ofField = (field: keyof PatentRecord, differing: Aspect['differing']): Aspect => ({
  name: field,
  fields: [field],
  differing,
  valueOf: (record) => record[field],
});

/** Exports differ in letter case and spacing, and in the punctuation of names, without disagreeing. */
export function aspectsFor(event: Event): Aspect[] {
  return [
    ...TEXT_FIELDS.map((field) => ({
      ...ofField(field, 'conflict'),
      valueOf: (record: PatentRecord) => record[field]?.toLowerCase().replace(/\s+/g, ''),
    })),
    { name: 'year', fields: [], differing: 'conflict', valueOf: (record) => yearOf(record, event) },
    { name: 'date', fields: [], differing: 'conflict', valueOf: (record) => dateOf(record, event) },
    { name: 'assignee', fields: [], differing: 'conflict', valueOf: ({ assignees }) => foldName(assignees?.[0] ?? '') },
    ...(['domain', 'citations', 'maintenance'] as const).map((field) => ofField(field, 'conflict')),
    ...(
      [
        'date',
        'filingDate',
        'priorityDate',
        'year',
        'filingYear',
        'priorityYear',
        'application',
        'family',
        'familySize',
        'status',
      ] as const
    ).map((field) => ofField(field, 'ignored')),
    ...LIST_FIELDS.map((field) => ofField(field, 'adds')),
    {
      ...ofField('extra', 'adds'),
      valueOf: ({ extra }) => [...(extra ?? [])].flatMap(([name, value]) => (value === null ? [] : name)),
    },
  ];
}

/** 32 bits that stand for a value; 0 for none. */
export function checksumOf(value: unknown): number {
  const text = String(value ?? '');
  return text === '' ? 0 : crc32(text) || 1;
}
