-- Timer. A timer whose `ontick` fails is stopped.

local class, windowEvents = import "class", import "window_events"

local Timer = class.define("Timer")

local function ignoreEvent() end

function Timer.methods:stop()
  if self._id then
    native.stopTimer(self._id)
    -- A tick may already be queued.
    windowEvents.handlers[self._id] = ignoreEvent
    self._id = nil
  end
end

function Timer.methods:start()
  self:stop()
  self._id = windowEvents.addTarget(function()
    local succeeded = false
    local _ <close> = setmetatable({}, { __close = function() if not succeeded then self:stop() end end })
    if self._ontick then self._ontick() end
    succeeded = true
  end)
  native.startTimer(self._id, self._interval)
end

function Timer.getters:isRunning() return self._id ~= nil end
function Timer.getters:interval() return self._interval end

function Timer.setters:interval(seconds)
  self._interval = seconds
  if self._id then self:start() end
end

function exports.Timer(options)
  options = options or {}
  return setmetatable({ _interval = options.interval or 1, _ontick = options.ontick }, Timer)
end
