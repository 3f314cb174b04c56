-- Ends a script that is cancelled or exceeds the memory limit, in a way that it cannot catch.

local CHECK_INTERVAL_INSTRUCTIONS = 20000
local LARGE_STRING_BYTES = 1 << 20

local memoryLimit = native.getMemoryLimit()
local setHook, getAbortReason = debug.sethook, native.getAbortReason

local function checkMemory(additionalBytes)
  local function isExceeded() return (collectgarbage("count") or 0) * 1024 + additionalBytes > memoryLimit end
  if isExceeded() and collectgarbage() and isExceeded() then
    native.abort("the script exceeded the memory limit of " .. (memoryLimit >> 20) .. " MiB")
  end
end

-- Where the script was when it was aborted. Later errors of the same abort are raised outside it.
local abortPosition
local findScriptPosition = import("errors").findScriptPosition

-- After an abort the hook runs before every instruction, so the error is raised again outside each pcall.
local function hook()
  if not getAbortReason() then checkMemory(0) end
  local reason = getAbortReason()
  abortPosition = reason and (abortPosition or findScriptPosition())
  setHook(hook, "", reason and 1 or CHECK_INTERVAL_INSTRUCTIONS)
  if reason then error(abortPosition .. reason, 0) end
end

local function reserveMemory(bytes)
  if bytes > LARGE_STRING_BYTES then
    checkMemory(bytes)
    if getAbortReason() then hook() end
  end
end

local create, resume, close = coroutine.create, coroutine.resume, coroutine.close

function coroutine.create(body)
  local thread = create(body)
  setHook(thread, hook, "", CHECK_INTERVAL_INSTRUCTIONS)
  return thread
end

-- Lua disables hooks in a coroutine that a hook ended, so its __close handlers must not run.
local abortedThreads = setmetatable({}, { __mode = "k" })

local function finishResume(thread, succeeded, ...)
  if not succeeded and getAbortReason() then
    abortedThreads[thread] = true
    hook()
  end
  return succeeded, ...
end

function coroutine.resume(thread, ...) return finishResume(thread, resume(thread, ...)) end

function coroutine.close(thread)
  if getAbortReason() or abortedThreads[thread] then return false, "the coroutine was aborted" end
  return close(thread)
end

local createWithHook, resumeWithCheck, closeWithCheck = coroutine.create, coroutine.resume, coroutine.close
local status = coroutine.status

local function finishWrappedCall(thread, succeeded, ...)
  if succeeded then return ... end
  if status(thread) == "dead" then closeWithCheck(thread) end
  error((...), 0)
end

function coroutine.wrap(body)
  local thread = createWithHook(body)
  return function(...) return finishWrappedCall(thread, resumeWithCheck(thread, ...)) end
end

-- Hooks are also disabled in the message handler of an error from a hook, and in finalizers.
function exports.xpcall(body, handler, ...)
  return xpcall(body, function(value)
    if getAbortReason() then return value end
    return handler(value)
  end, ...)
end

function exports.setmetatable(object, metatable)
  if type(metatable) ~= "table" or rawget(metatable, "__gc") == nil then return setmetatable(object, metatable) end
  local finalizer = rawget(metatable, "__gc")
  rawset(metatable, "__gc", nil)
  setmetatable(object, metatable)
  rawset(metatable, "__gc", finalizer)
  return object
end

-- The collector cannot be stopped or tuned.
function exports.collectgarbage(option, ...)
  if option == nil or option == "collect" or option == "count" or option == "step" or option == "isrunning" then
    return collectgarbage(option or "collect", ...)
  end
  return 0
end

-- These fill a buffer and then copy it. Lua collects no garbage before it gives up on a buffer, so they do.
local repeatString, concat = string.rep, table.concat

function string.rep(text, count, separator)
  count = count | 0
  reserveMemory(2 * (#tostring(text) + #tostring(separator or "")) * (count + 0.0))
  return repeatString(text, count, separator)
end

function table.concat(list, separator, first, last)
  local bytes, separatorBytes = 0, #tostring(separator or "")
  for index = first or 1, last or #list do
    local item = list[index]
    if item == nil then break end
    bytes = bytes + separatorBytes + (type(item) == "string" and #item or 0)
  end
  reserveMemory(2 * bytes)
  return concat(list, separator, first, last)
end

setHook(hook, "", CHECK_INTERVAL_INSTRUCTIONS)
native.setAllocationLimit(collectgarbage("count") * 1024, memoryLimit)
