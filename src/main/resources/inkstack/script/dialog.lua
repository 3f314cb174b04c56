-- Dialog. Lua holds the values and callbacks, so reading `data` never waits for the window.

local class, document, geometry = import "class", import "document", import "geometry"
local widgets, windowEvents = import "dialog_widgets", import "window_events"
local kinds = widgets.kinds

local Dialog = class.define("Dialog")
local methods, getters, setters = Dialog.methods, Dialog.getters, Dialog.setters

function exports.Dialog(options)
  if type(options) ~= "table" then options = { title = options } end
  local self = setmetatable({
    _widgetsById = {},
    _radioGroup = { number = 0 },
    _onclose = options.onclose,
    _parent = options.parent,
    _autofit = options.autofit or 0,
  }, Dialog)
  self._id = windowEvents.addTarget(function()
    if self._isOpen then
      self._lastButton = nil
      self:close()
    end
  end)
  native.createDialog(self._id, {
    title = options.title and tostring(options.title), notitlebar = options.notitlebar, resizeable = options.resizeable,
  })
  return self
end

local function getCurrentPage(self)
  local tabs = self._openTabs
  return tabs and tabs.pages[#tabs.pages]
end

-- Widgets of one kind share a row, unless the later one has a label.
local function addWidget(self, kind, options, parent)
  if type(options) ~= "table" then options = { text = options } end
  local widget = { id = options.id, kind = kind, callbacks = {}, pages = {} }
  if kind == "radio" and options.label then self._radioGroup = { number = self._radioGroup.number + 1 } end
  widget.group = self._radioGroup
  local properties = widgets.applyOptions(widget, options)
  widget.targetId = windowEvents.addTarget(function(name, fields)
    if self._isOpen then kinds[kind].handle(widget, name, fields, self) end
  end)
  properties.parent, properties.group = parent and parent.targetId, widget.group.number
  properties.joinsRow = self._lastKind == kind and not options.label and not self._alwaysStartsRow and kind ~= "separator"
  properties.hexpand = options.hexpand ~= false
  properties.vexpand = options.vexpand or options.vexpand == nil and (kind == "canvas" or kind == "tabs")
  native.addWidget(self._id, widget.targetId, kind, properties)
  self._lastKind = kind
  if widget.id ~= nil then self._widgetsById[widget.id] = widget end
  return widget
end

local function updateWidget(self, widget, options)
  native.updateWidget(self._id, widget.targetId, widgets.applyOptions(widget, options), self._autofit)
end

for kind in ("button canvas check color combobox entry file label menuItem number radio separator shades slider"):gmatch("%S+") do
  methods[kind] = function(self, options)
    addWidget(self, kind, options, getCurrentPage(self))
    return self
  end
end

function methods:newrow(options)
  self._lastKind = nil
  self._alwaysStartsRow = type(options) == "table" and options.always or false
  return self
end

function methods:tab(options)
  if not self._openTabs then
    self._lastKind = nil
    self._openTabs = addWidget(self, "tabs", {})
  end
  local tabs = self._openTabs
  tabs.pages[#tabs.pages + 1] = addWidget(self, "tab", options, tabs)
  return self
end

function methods:endtabs(options)
  local tabs = self._openTabs or fail("Dialog:endtabs has no preceding Dialog:tab")
  self._openTabs = nil
  options = options or {}
  if options.id ~= nil then self._widgetsById[options.id] = tabs end
  updateWidget(self, tabs, options)
  self._lastKind = nil
  return self
end

function methods:modify(options)
  if options.id == nil then
    if options.title then native.setDialogTitle(self._id, tostring(options.title)) end
  elseif self._widgetsById[options.id] then
    updateWidget(self, self._widgetsById[options.id], options)
  else
    fail("the dialog has no widget with the id '%s'", tostring(options.id))
  end
  return self
end

function getters:data()
  local data = {}
  for id, widget in pairs(self._widgetsById) do
    local getValue = kinds[widget.kind].getValue
    if getValue then data[id] = getValue(widget, self) else data[id] = widget.value end
  end
  return data
end

function setters:data(data)
  for id, widget in pairs(self._widgetsById) do
    local key = kinds[widget.kind].valueKey
    if key and data[id] ~= nil then updateWidget(self, widget, { [key] = data[id] }) end
  end
end

function getters:bounds() return geometry.createRectangle(native.getDialogBounds(self._id, false)) end
function setters:bounds(value) native.setDialogBounds(self._id, geometry.createRectangle(value)) end
function getters:sizeHint() return geometry.createSize(native.getDialogBounds(self._id, true)) end
function getters:autofit() return self._autofit end
function setters:autofit(align) self._autofit = align or 0 end

function methods:show(options)
  options = options or {}
  if options.bounds then self.bounds = options.bounds end
  if self._isOpen then return self end
  local waits = options.wait ~= false
  native.showDialog(self._id, self._parent and self._parent._id, waits, options.autoscrollbars or false)
  self._isOpen, self._lastButton = true, nil
  if waits then document.edit("awaitDialog", self._id) end
  return self
end

function methods:showMenu(options)
  local position = options and options.position and geometry.createPoint(options.position)
  native.showMenu(self._id, position and { x = position.x, y = position.y, width = 0, height = 0 })
  self._isOpen, self._lastButton = true, nil
  document.edit("awaitDialog", self._id)
  return self
end

function methods:close()
  if self._isOpen then
    self._isOpen = false
    native.closeDialog(self._id)
    if self._onclose then self._onclose() end
  end
  return self
end

function methods:repaint()
  native.repaintDialog(self._id)
  return self
end
