// The package has no types. This is the one function of it that is used.
declare module 'jstat' {
  const jStat: { readonly studentt: { cdf(t: number, degrees: number): number } };
  export default jStat;
}
