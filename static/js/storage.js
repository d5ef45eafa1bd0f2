/** The tab's own storage, which a browser that blocks cookies refuses. */
export function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
}
