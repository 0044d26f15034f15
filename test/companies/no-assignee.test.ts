import { expect, test } from '@jest/globals';
import { profileCompanies } from '../../dist/companies/index.js';
import { STUDY_TABLES } from '../../dist/companies/study-tables.js';

const studyOf = (assignees) =>
  profileCompanies(
    assignees.map((assignee, at) => ({ id: `P${at}`, assignee, abstract: 'A fuel cell has a bipolar plate.' })),
    { onNotice() {} },
  );

test('a placeholder for an assignee is no company', async () => {
  const study = await studyOf(['Individual', 'Individual', 'N/A', 'unknown', '-', 'Individual Networks LLC']);
  expect(study.array('company')).toEqual(['Individual Networks LLC']);
  expect(study.about.notices).toContain('Patents without an assignee count for no company: 5.');
});

test('with no company there is nothing to compare', async () => {
  expect(STUDY_TABLES.comparison(await studyOf([null, null])).numRows()).toBe(0);
});
