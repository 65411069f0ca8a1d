import type { Dispatch, Mode, TouchedClass } from '../core/dispatch/dispatch.js';
import { createDispatch, createSelfContainedDispatch, type DispatchRequest } from '../core/dispatch/dispatcher.js';
import { matcher } from '../core/glob.js';
import type { Planned } from './plan.js';

function touchedClasses({ config, plan }: Planned): TouchedClass[] {
  return Object.entries(config.trust?.classes ?? {})
    .filter(([, { paths }]) => plan.change.paths.map(({ path }) => path).some(matcher(paths)))
    .map(([id, { risk = 'normal' }]) => ({ id, risk }));
}

/** Skipping has to be earned by recorded evidence. With none to read, everything runs and the plan is a prediction. */
function requestOf(planned: Planned): DispatchRequest {
  const { plan, suites, homes, config } = planned;
  const stage = config.trust?.stage === 'observe' ? 'observe' : 'shadow';
  const why = `${stage === 'observe' ? 'Observing' : 'Shadow mode'}: everything runs, and the plan is a prediction.`;
  return { plan, suites, homes, stage, mode: 'full', why, classes: touchedClasses(planned) };
}

export function dispatchForWorkflow(planned: Planned): Dispatch {
  return createDispatch(requestOf(planned));
}

export function dispatchWithoutArtifact(planned: Planned): Dispatch {
  return createSelfContainedDispatch(requestOf(planned));
}

/** One machine runs each suite once: a matrix and shards are for a workflow's runners. */
export function dispatchHere(planned: Planned, asked: Mode | undefined): Dispatch {
  const suites = Object.fromEntries(
    Object.entries(planned.suites).map(([name, suite]) => [name, { ...suite, matrix: undefined, shards: 1 }]),
  );
  const request = { ...requestOf(planned), suites };
  return createDispatch(
    asked === undefined ? request : { ...request, mode: asked, why: `A ${asked} run was asked for.` },
  );
}
