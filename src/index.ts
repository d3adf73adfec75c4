// The bundle's entry. Each door loads on demand, so the CLI never pays for the Actions toolkit.

export async function action(): Promise<void> {
  await (await import('./action.js')).main();
}

export async function cli(): Promise<void> {
  await (await import('./cli.js')).main();
}
