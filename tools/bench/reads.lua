-- wrk script: GETs the paths given as arguments, in turn. Run with one thread.

local requests, turn = {}, 0

function init(paths)
  for i, path in ipairs(paths) do requests[i] = wrk.format("GET", path) end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format('{"count":%d,"rate":%.0f,"p99":%.2f,"failures":%d}\n',
    summary.requests, summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e3,
    e.status + e.connect + e.read + e.write + e.timeout))
end
