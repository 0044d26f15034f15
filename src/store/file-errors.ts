import { getSystemErrorMap } from 'node:util';
import { InputError } from '../run/errors.js';

/** A system error as a plain sentence about the user's file, such as a full disk. Other errors pass through. */
export function explainFileError(error: unknown, action: 'read' | 'write', path: string): unknown {
  const { errno, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  const reason = syscall && errno ? getSystemErrorMap().get(errno)?.[1] : undefined;
  return reason ? new InputError(`Cannot ${action} ${path}: ${reason}.`, { cause: error }) : error;
}
