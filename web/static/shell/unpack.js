/** Resolves to the bytes of one of the site's gzipped zips. Rejects one that is missing, cut off or damaged. */
export async function unpack(response) {
  const zip = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await zip.arrayBuffer());
}
