-- Loads the API's modules, and returns the functions that ScriptRuntime calls.
--
-- Modules are trusted. They see the interpreter's real globals, which scripts never do, and these:
--   native        the Java functions
--   import(name)  the value that the module `name` returns
--   exports       the globals of scripts
--   fail(format, ...)  raises an error at the script's line
-- See `class` for defining types, and `document` for calling Java functions that read or edit sprites.

exports = {}

local modules = {}

local function loadModule(name, source)
  modules[name] = assert(load(source, "=[api]" .. name, "t"))() or true
end

function import(name)
  if not modules[name] then loadModule(name, native.readModule(name)) end
  return modules[name]
end

local errors = import "errors"
fail = errors.fail

import "sandbox"
import "numbers"
local files = import "files"
local loader = import "loader"
local document = import "document"
local events = import "events"
import "app"
import "json"
import "limits"

local function callAndFlush(callback, ...)
  document.invalidate()
  events.poll(events.isHostChangeFromUndo())
  local results = table.pack(callback(...))
  document.flush()
  events.poll()
  document.flush()
  return table.unpack(results, 1, results.n)
end

local function finishCall(succeeded, ...)
  if not succeeded then error((...), 0) end
  files.flushAll()
  return ...
end

return {
  loadModule = loadModule,
  invoke = function(callback, ...) return finishCall(xpcall(callAndFlush, errors.describe, callback, ...)) end,
  discardEdits = function()
    events.isSuspended = false
    document.discard()
    pcall(files.flushAll)
  end,
  runFile = function(path, source, parameters)
    loader.parameters = parameters
    loader.runFile(path, source)
  end,
  runSource = function(name, source)
    -- An expression is evaluated as an argument, since a tail call would hide the line of an error.
    local chunk, message = exports.load("return (function(...) return ... end)(" .. source .. "\n)", "=" .. name)
    if not chunk then chunk, message = exports.load(source, "=" .. name) end
    if not chunk then error(message, 0) end
    local results, texts = table.pack(chunk()), {}
    for index = 1, results.n do texts[index] = tostring(results[index]) end
    return texts
  end,
}
