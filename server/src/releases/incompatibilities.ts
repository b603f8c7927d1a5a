import type { Manifest } from './manifest';

/** The rule that the browser applies: the same major version, and at least the remote's minor. */
function serves(provided: string, needed: string): boolean {
  const [major, minor = 0] = provided.split('.', 2).map(Number);
  const [neededMajor, neededMinor = 0] = needed.split('.', 2).map(Number);
  return major === neededMajor && minor >= neededMinor;
}

/** Every reason why this shell cannot serve this remote. */
export function incompatibilities(remote: Manifest, shell: Manifest): string[] {
  const problems: string[] = [];
  if (remote.contract !== shell.contract)
    problems.push(`It needs contract ${remote.contract}, and the shell has ${shell.contract}.`);

  for (const [library, needed] of Object.entries(remote.shared)) {
    const provided = shell.shared[library];
    if (!provided || !serves(provided, needed))
      problems.push(`It needs ${library} ${needed}, and the shell has ${provided ?? 'none'}.`);
  }

  for (const [library, names] of Object.entries(remote.sharedNames)) {
    const provided = shell.sharedNames[library] ?? names;
    const missing = names.filter((name) => !provided.includes(name));
    if (missing.length > 0)
      problems.push(`The shell does not share ${missing.join(', ')} from ${library}.`);
  }
  return problems;
}
