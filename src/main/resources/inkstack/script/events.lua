-- Events. Changes are found by comparing states, after each edit and at the start of each call from the host.

local class, document = import "class", import "document"

local Events = class.define("Events")
local events = {
  -- A host replaces these. The first receives the event names that have listeners; the second tells whether the
  -- host's last change of a sprite was an undo or a redo.
  onListenersChange = function() end,
  isHostChangeFromUndo = function() return false end,
}
local listeners, lastCode = {}, 0

-- `watchers` maps each event's name to false if it is emitted explicitly, or else to a function that returns a
-- function that tells whether the state has changed since its last call.
function events.create(name, watchers) return setmetatable({ _name = name, _watchers = watchers }, Events) end

-- Returns a watcher of the value of `getState`.
function events.watchValue(getState)
  return function()
    local state = getState()
    return function()
      local previous = state
      state = getState()
      return state ~= previous
    end
  end
end

local function reportListeners()
  events.onListenersChange(class.mapArray(listeners, function(listener) return listener.name end))
end

function Events.methods:on(name, callback)
  local watcher = self._watchers[name]
  if watcher == nil then fail("the event '%s' of %s is not supported", tostring(name), self._name) end
  lastCode = lastCode + 1
  listeners[#listeners + 1] = { source = self, name = name, callback = callback, code = lastCode, hasChanged = watcher and watcher() }
  reportListeners()
  return lastCode
end

function Events.methods:off(target)
  for index = #listeners, 1, -1 do
    local listener = listeners[index]
    if listener.source == self and (listener.callback == target or listener.code == target) then
      table.remove(listeners, index).isRemoved = true
    end
  end
  reportListeners()
end

local function callListeners(isDue, event)
  for _, listener in ipairs(table.move(listeners, 1, #listeners, 1, {})) do
    if not listener.isRemoved and not listener.isRunning and isDue(listener) then
      listener.isRunning = true
      local _ <close> = setmetatable({}, { __close = function() listener.isRunning = false end })
      listener.callback(event)
      if listener.hasChanged then listener.hasChanged() end
    end
  end
end

function events.emit(source, name, event)
  callListeners(function(listener) return listener.source == source and listener.name == name end, event)
end

-- Calls the listeners whose state has changed. Nothing is reported while a transaction is open.
function events.poll(isFromUndo)
  if listeners[1] and not events.isSuspended then
    callListeners(function(listener) return listener.hasChanged and listener.hasChanged() end, { fromUndo = isFromUndo or false })
  end
end

document.onEdit = function(name) events.poll(name == "undo" or name == "redo") end

return events
