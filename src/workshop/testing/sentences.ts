/** Words for how a play differs from its accepted result. */
import { type Change, sentenceOn } from '../plays/changes';
import { type AimedPlay, type Cue, isCue } from '../plays/play-file';
import type { Survey } from '../plays/scout';
import type { Comparison, Finding } from './compare';
import type { Result } from './result';
import { ART, DRAWING, THROWS, mediumOf } from './watcher';

const MOST_LISTED = 6;
const MOST_OF_A_FRAME = 3;
const MOST_SCENES = 3;

/** Which scenes come at another frame, or not at all. */
export function onScenes(play: AimedPlay, accepted: Result, result: Result): string[] {
  const nameOf = (cue: number): string => `"${(play.steps[cue] as Cue).scene}"`;
  const [before, now] = [new Map(accepted.scenes), new Map(result.scenes)];
  const missed = [...before.keys()].filter((cue) => !now.has(cue)).map(nameOf);
  const more = missed.length > MOST_SCENES ? [`${missed.length - MOST_SCENES} more`] : [];
  const list = new Intl.ListFormat('en-GB').format([...missed.slice(0, MOST_SCENES), ...more]);
  const [cue, frame] = [...now].find(([one, at]) => (before.get(one) ?? at) !== at) ?? [];
  return [
    ...(missed.length > 0
      ? [`It no longer comes to the ${missed.length > 1 ? 'scenes' : 'scene'} ${list}.`]
      : []),
    ...(cue === undefined
      ? []
      : [`The scene ${nameOf(cue)} comes at frame ${frame}, and came at ${before.get(cue)}.`]),
  ];
}

/** If the play's last scene does not come. */
export function onBeingLost({ steps }: AimedPlay, { scenes }: Result): string[] {
  const last = steps.findLastIndex(isCue);
  if (last < 0 || scenes.at(-1)?.[0] === last) return [];
  return [`It does not get to its end, the scene "${(steps[last] as Cue).scene}".`];
}

/** What differs first, and a few other things. */
export function onFindings({ findings, sameFrom }: Comparison): string[] {
  const listed: Finding[] = [];
  for (const finding of inOrderOfTelling(findings)) {
    const beside = listed.filter(({ frame }) => frame === finding.frame).length;
    if (listed.length < MOST_LISTED && beside < MOST_OF_A_FRAME) listed.push(finding);
  }
  return [
    ...listed.map((finding) => `Frame ${finding.frame.frame}: ${wordsOn(finding)}`),
    ...(findings.length > listed.length ? ['Other values differ too.'] : []),
    ...(sameFrom ? [`From frame ${sameFrom.frame} to its end, all is as it was.`] : []),
  ];
}

/** Within a frame, what the owner knows by name comes first. An error is told of apart. */
export function inOrderOfTelling(findings: readonly Finding[]): Finding[] {
  const rank = ({ change }: Finding): number => {
    const { path = '' } = change ?? {};
    return path.endsWith(DRAWING) ? 3 : Number(/\._\w+$/.test(path)) + Number(path.includes('('));
  };
  return findings
    .filter(({ event }) => !event?.now?.startsWith(THROWS))
    .toSorted((a, b) => a.frame.frame - b.frame.frame || rank(a) - rank(b));
}

/** Whether it must show in a picture. */
export function isDrawn({ change }: Finding): boolean {
  const { path = '' } = change ?? {};
  return (
    path.endsWith(DRAWING) || path.startsWith(ART) || /\._(x|y|rotation|[xy]scale)$/.test(path)
  );
}

/** Such as `412 of 606 scripts (68%) and 90 of 120 other functions`. */
export function onReach({ code }: Survey): string {
  const shares = (['script', 'function'] as const).flatMap((kind) => {
    const all = code.filter((part) => part.kind === kind);
    const reached = all.filter(({ lastRun }) => lastRun).length;
    const share = Math.floor((100 * reached) / all.length);
    return all.length > 0 ? `${reached} of ${all.length} ${kind}s (${share}%)` : [];
  });
  return shares.join(' and ') || 'no code, since the movie has none';
}

function wordsOn({ change, event }: Finding): string {
  if (change) return wordsOnChange(change);
  const { now, before } = event ?? {};
  if (now === undefined) return `it no longer ${before}`;
  return before === undefined
    ? `it now ${now}`
    : `it now ${now}; in the accepted result it ${before}`;
}

function wordsOnChange(change: Change): string {
  const { path, now, before } = change;
  const how = now === undefined ? 'no longer' : before === undefined ? 'now' : undefined;
  if (path.endsWith(DRAWING))
    return `\`${path.slice(0, -DRAWING.length - 1)}\` is ${how ? `${how} drawn` : 'drawn otherwise'}`;
  const medium = mediumOf(path);
  if (!medium) return sentenceOn(change);
  return `${medium}\`${path.slice(medium.length)}\` has changed`;
}
