// Which links are keyed, and how many islands they make, as in keyed_links.py.
// peers[a][b] exists for each link that counts, and is true while both its ends hold the same key.
var peers = {}, fingerprints = {}, linkCount = 0, keyedCount = 0, islandCount = 0;

function addMote(number) {
  peers[number] = {};
  fingerprints[number] = {};
  islandCount++;
}

function addLink(one, other) {
  peers[one][other] = peers[other][one] = false;
  linkCount++;
  compareEnds(one, other);
}

// Searches from both in turn, which stops at a short detour or at the end of the smaller island.
function areJoined(one, other) {
  var queues = [[one], [other]], sides = {};
  sides[one] = 0;
  sides[other] = 1;
  for (var at = 0; at < queues[0].length && at < queues[1].length; at++) {
    for (var side = 0; side < 2; side++) {
      var around = peers[queues[side][at]];
      for (var peer in around) {
        if (!around[peer] || sides[peer] === side) continue;
        if (peer in sides) return true;
        sides[peer] = side;
        queues[side].push(peer);
      }
    }
  }
  return false;
}

function compareEnds(one, other) {
  var isKeyed = Boolean(fingerprints[one][other]) && fingerprints[one][other] == fingerprints[other][one];
  if (!(other in peers[one]) || peers[one][other] == isKeyed) return;
  if (isKeyed && !areJoined(one, other)) islandCount--;
  peers[one][other] = peers[other][one] = isKeyed;
  if (!isKeyed && !areJoined(one, other)) islandCount++;
  keyedCount += isKeyed ? 1 : -1;
}

// An empty fingerprint is no key.
function hold(own, peer, fingerprint) {
  if (!peers[own] || !peers[peer]) return;
  fingerprints[own][peer] = fingerprint;
  compareEnds(own, peer);
}

function forgetKeys(own) {
  for (var peer in fingerprints[own]) hold(own, peer, "");
}

function removeMote(own) {
  forgetKeys(own);
  for (var peer in peers[own]) {
    delete peers[peer][own];
    linkCount--;
  }
  delete peers[own];
  islandCount--;
}
