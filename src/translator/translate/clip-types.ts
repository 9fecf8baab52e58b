/** An interface for each clip that a module's scripts run on, which lists the variables and children that they use. */
import { MEMBERS } from './flash-names';
import { Identifiers } from './identifiers';
import { ANY, NUMBER, isOnly } from './kinds';
import type { Knowledge } from './knowledge';
import { withBlankLine } from '../print/typescript';
import { type Syntax, annotation, identifier, isIdentifier, node } from './syntax';

export interface ClipType {
  readonly wantedName: string;
  readonly members: Set<string>;
}

export class ClipTypes {
  private readonly types = new Map<unknown, ClipType>();
  private readonly names = new Map<ClipType, string>();
  private readonly identifiers = new Identifiers();

  constructor(
    private readonly knowledge: Knowledge,
    private readonly imports: Set<string>,
  ) {}

  /** `clip` is whatever tells one clip from another. */
  of(clip: unknown, name: string): ClipType {
    const words = name
      .split(/[^A-Za-z\d]+/)
      .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
    const wantedName = /^[A-Z]/.test(words.join('')) ? words.join('') : 'Clip';
    const type = this.types.get(clip) ?? { wantedName, members: new Set() };
    this.types.set(clip, type);
    return type;
  }

  /** To be asked once all of the module's scripts are translated. */
  nameOf(type: ClipType): string {
    this.imports.add('MovieClip');
    if (this.membersOf(type).length === 0) return 'MovieClip';
    const name = this.names.get(type) ?? this.identifiers.take(type.wantedName);
    this.names.set(type, name);
    return name;
  }

  declarations(): Syntax[] {
    return [...this.names].map(([type, name]) => {
      const body = this.membersOf(type).map((member) =>
        node('TSPropertySignature', {
          key: identifier(member),
          typeAnnotation: annotation(this.typeOf(member)),
        }),
      );
      const heritage = [node('TSInterfaceHeritage', { expression: identifier('MovieClip') })];
      const fields = {
        id: identifier(name),
        extends: heritage,
        body: node('TSInterfaceBody', { body }),
      };
      return withBlankLine(node('TSInterfaceDeclaration', fields));
    });
  }

  private membersOf({ members }: ClipType): string[] {
    return [...members].filter((name) => isIdentifier(name) && !MEMBERS.has(name)).sort();
  }

  private typeOf(name: string): string {
    const kind = this.knowledge.kindOfName(name);
    if (kind & ANY && isOnly(kind, NUMBER) && !this.knowledge.isNarrowed(name)) return 'number';
    this.imports.add('Value');
    return 'Value';
  }
}
