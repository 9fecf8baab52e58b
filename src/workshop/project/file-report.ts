/** What the report says of the files that a movie names. */
import { type Finding, type Report, visible } from './report';

export interface MissingFile {
  /** From the movie's folder. A `*` is a part that the script works out as it plays. */
  readonly name: string;
  readonly cause: keyof typeof CAUSES;
}

const CAUSES = {
  absent: {
    title: 'Files that were not found',
    advice: "Put each at this path from the movie's folder, and import again.",
  },
  vague: {
    title: 'Files whose names are only known in play',
    advice:
      "Some in the movie's folder would fit, but may be none of its own, so they were left. Copy those that are into the project's files/.",
  },
  doubtful: {
    title: 'Names that may stand for more files',
    advice:
      "Others in the movie's folder would fit. If the movie loads one, copy it into the project's files/.",
  },
  outside: {
    title: "Files outside the movie's folder",
    advice:
      "Nothing is taken from there. Copy each into the project's files/, and change its address.",
  },
  link: {
    title: "Links that lead out of the movie's folder",
    advice: 'They were not followed. Put a copy in the place of each, and import again.',
  },
  server: {
    title: "A server's scripts",
    advice: 'A static site cannot run them, and would show their source. Requests to them fail.',
  },
  size: {
    title: 'Files past the limit of 100 MB in all',
    advice: "Copy them into the project's files/.",
  },
  unreadable: {
    title: 'Files that could not be read',
    advice: 'See that you may read them, and import again.',
  },
};

export function withFileFindings(
  report: Report,
  {
    files,
    missing = [],
  }: { files?: ReadonlyMap<string, unknown>; missing?: readonly MissingFile[] },
): Report {
  const findings = Object.entries(CAUSES).flatMap(([cause, topic]): Finding[] => {
    const places = missing.filter((file) => file.cause === cause).map(({ name }) => visible(name));
    return places.length > 0 ? [{ ...topic, places, areFiles: true }] : [];
  });
  const isWarning = ({ title }: Finding): boolean => title === CAUSES.doubtful.title;
  return {
    ...report,
    brought: [...(files?.keys() ?? [])].map(visible),
    leftOut: [...findings.filter((finding) => !isWarning(finding)), ...report.leftOut],
    warnings: [...findings.filter(isWarning), ...report.warnings],
  };
}
