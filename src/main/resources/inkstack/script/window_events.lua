-- Routes the window's events to their targets: dialogs, widgets and timers. The id 0 is `app`, and -1 the plugin.

local windowEvents = {
  -- By id, a function of an event's name and fields.
  handlers = {},
  -- Called after each event that was handled without an error.
  onHandled = function() end,
}
local lastId = 0

function windowEvents.addTarget(handler)
  lastId = lastId + 1
  windowEvents.handlers[lastId] = handler
  return lastId
end

native.setDispatcher(function(id, name, fields)
  local result = windowEvents.handlers[id](name, fields)
  windowEvents.onHandled()
  return result == true
end)

return windowEvents
