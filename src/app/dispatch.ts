import type { Dispatch } from '../core/dispatch/dispatch.js';
import { createDispatch, createSelfContainedDispatch } from '../core/dispatch/dispatcher.js';
import type { Planned } from './plan.js';

/** Skipping has to be earned by recorded evidence. With none to read, everything runs and the plan is a prediction. */
export function dispatchPlanned({ plan, suites, homes, config }: Planned, selfContained = false): Dispatch {
  const stage = config.trust?.stage === 'observe' ? 'observe' : 'shadow';
  const why =
    stage === 'observe'
      ? 'Observing: everything runs, and the plan is only shown.'
      : 'Shadow mode: everything runs, and the plan is a prediction.';
  const request = { plan, suites, homes, stage, why } as const;
  return selfContained ? createSelfContainedDispatch(request) : createDispatch({ ...request, mode: 'full' });
}
