// Asks the server. A failure is thrown with a `message` for the user, and perhaps a `field`.

const GONE = "wordsdb does not answer. Run wordsdb serve again, and open its new address.";

function checked(answer) {
  if (answer.error) throw Object.assign(new Error(answer.error), answer);
  return answer;
}

async function send(route, body, signal) {
  const response = await fetch(route, { method: "POST", body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(GONE);
  });
  if (!response.headers.get("Content-Type").includes("json")) throw new Error(await response.text());
  return response;
}

export async function post(route, body, signal) {
  return checked(await (await send(route, body, signal)).json());
}

// For a route that answers with a line of JSON now and then.
export async function* postForLines(route, body, signal) {
  const reader = (await send(route, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const line of lines) yield checked(JSON.parse(line));
  }
}
