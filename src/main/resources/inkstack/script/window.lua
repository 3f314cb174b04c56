-- Adds what needs the window: dialogs, timers, `app.window`, `app.editor`, `app.theme` and the editor's events.

local class, commands, events = import "class", import "commands", import "events"
local geometry, graphics, site = import "geometry", import "graphics", import "site"
local App, windowEvents = import "app", import "window_events"

import "dialog"
import "timer"

events.onListenersChange = native.setEventNames
events.isHostChangeFromUndo = native.isRestoredFromHistory

local Window, Editor = class.define("Window"), class.define("Editor")
local window = setmetatable({ events = events.create("Window", { resize = false }) }, Window)
local editor = setmetatable({}, Editor)

function Window.getters.width() return native.getView().width end
function Window.getters.height() return native.getView().height end

function Editor.getters.sprite() return site.getSprite() end
function Editor.getters.spritePos() return geometry.createPoint(native.getView().spritePos) end
function Editor.getters.mousePos() return geometry.createPoint(native.getView().mousePos) end
function Editor.getters.zoom() return native.getView().zoom end
function Editor.getters.scroll() return native.getView().scroll end
function Editor.setters:zoom(zoom) native.setZoom(zoom) end
function Editor.setters:scroll(position) native.setScroll(position.x, position.y) end

function App.getters.window() return window end
function App.getters.editor() return site.getSprite() and editor end
function App.getters.theme() return graphics.theme end

-- Returns true if a listener stopped the command.
windowEvents.handlers[0] = function(name, fields)
  if name == "resize" then
    events.emit(window.events, name, { width = window.width, height = window.height })
  elseif name ~= "poll" then
    local isStopped = false
    events.emit(commands.events, name, { name = fields.name, params = {}, stopPropagation = function() isStopped = true end })
    return isStopped
  end
end
