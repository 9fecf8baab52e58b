/** Runs inside a player's frame. A policy can be tightened, but never loosened again. */
export function tightenPolicy(directives: string): void {
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = directives;
  document.head.append(policy);
}
