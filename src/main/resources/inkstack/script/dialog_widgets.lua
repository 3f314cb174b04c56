-- The kinds of widget. A widget is a table with `id`, `kind`, `callbacks` and `value`, its entry in `Dialog.data`.
--
-- A kind can have these functions:
--   apply(widget, options, properties)  updates the widget from the script's `options`, and fills `properties` for Java
--   getValue(widget, dialog)            computes the entry in `Dialog.data`
--   handle(widget, name, fields, dialog)  handles an event
-- and `valueKey`, the option that assigning `Dialog.data` sets.

local class, color, graphics = import "class", import "color", import "graphics"

local kinds = {}

local function notify(widget, name, event)
  local callback = widget.callbacks["on" .. name]
  if callback then callback(event) end
end

local function toText(value) return value ~= nil and tostring(value) or nil end

local function toBoolean(value)
  if value ~= nil then return value ~= false end
end

local function toInteger(value) return tonumber(value) and math.tointeger(tonumber(value) // 1) end

-- An ampersand marks the next character as the mnemonic.
local function applyButton(widget, options, properties)
  local text = toText(options.text)
  if text then
    properties.text, properties.mnemonic = text:gsub("&([%w&])", "%1"), text:gsub("&&", ""):match("&(%w)")
  end
  properties.selected = toBoolean(options.selected)
  if properties.selected ~= nil then widget.value = properties.selected end
end

local function applyText(widget, options, properties)
  properties.text = toText(options.text)
  widget.value = properties.text or widget.value or ""
end

local function handleChange(widget, name, fields)
  if name == "change" then widget.value = fields.value end
  notify(widget, name, {})
end

local function getSelected(widget) return widget.value or false end

kinds.button = {
  apply = applyButton,
  getValue = function(widget, dialog) return widget.value or dialog._lastButton == widget end,
  handle = function(widget, _, _, dialog)
    dialog._lastButton = widget
    if widget.callbacks.onclick and widget.kind == "button" then return notify(widget, "click", {}) end
    dialog:close()
    notify(widget, "click", {})
  end,
}
kinds.menuItem = kinds.button

kinds.check = {
  valueKey = "selected",
  apply = applyButton,
  getValue = getSelected,
  handle = function(widget, _, fields)
    widget.value = fields.value
    notify(widget, "click", {})
  end,
}

-- `widget.group.selected` is the group's selected button.
kinds.radio = {
  valueKey = "selected",
  apply = function(widget, options, properties)
    applyButton(widget, options, properties)
    if properties.selected then widget.group.selected = widget end
  end,
  getValue = function(widget) return widget.group.selected == widget and widget.value end,
  handle = function(widget)
    widget.group.selected, widget.value = widget, true
    notify(widget, "click", {})
  end,
}

kinds.label = { valueKey = "text", apply = applyText }
kinds.entry = { valueKey = "text", apply = applyText, handle = handleChange }
kinds.separator = { apply = function(_, options, properties) properties.text = toText(options.text) end }

kinds.number = {
  valueKey = "text",
  apply = function(widget, options, properties)
    widget.decimals = toInteger(options.decimals) or widget.decimals or 0
    applyText(widget, options, properties)
  end,
  getValue = function(widget)
    local number = tonumber((widget.value:gsub(",", "."))) or tonumber(widget.value:match("^%s*%-?%d*%.?%d+")) or 0
    if widget.decimals > 0 then return number + 0.0 end
    return math.tointeger((math.modf(number))) or 0
  end,
  handle = handleChange,
}

kinds.slider = {
  valueKey = "value",
  apply = function(widget, options, properties)
    widget.min = toInteger(options.min) or widget.min or 0
    widget.max = math.max(widget.min, toInteger(options.max) or widget.max or 100)
    widget.value = math.max(widget.min, math.min(widget.max, toInteger(options.value) or widget.value or widget.max))
    properties.min, properties.max = widget.min, widget.max
    if options.value or options.min or options.max or not widget.targetId then properties.value = widget.value end
  end,
  handle = handleChange,
}

kinds.combobox = {
  valueKey = "option",
  apply = function(widget, options, properties)
    if options.options == nil and options.option == nil then return end
    properties.options = options.options and class.mapArray(options.options, tostring)
    widget.options = properties.options or widget.options or {}
    local isListed = {}
    for _, option in ipairs(widget.options) do isListed[option] = true end
    local requested = toText(options.option)
    widget.value = isListed[requested] and requested or isListed[widget.value] and widget.value or widget.options[1]
    properties.option = widget.value
  end,
  handle = handleChange,
}

kinds.color = {
  valueKey = "color",
  apply = function(widget, options, properties)
    if options.color == nil and widget.value then return end
    widget.value = color.create(options.color)
    properties.color = graphics.toArgb(widget.value)
  end,
  getValue = function(widget) return color.create(widget.value) end,
  handle = function(widget, _, fields)
    widget.value = graphics.fromArgb(fields.value)
    notify(widget, "change", { color = color.create(widget.value) })
  end,
}

kinds.shades = {
  valueKey = "colors",
  apply = function(widget, options, properties)
    properties.mode = toText(options.mode)
    widget.value = options.colors and class.mapArray(options.colors, color.create) or widget.value or {}
    properties.colors = options.colors and class.mapArray(widget.value, graphics.toArgb)
  end,
  getValue = function(widget) return class.mapArray(widget.value, color.create) end,
  handle = function(widget, name, fields)
    local shade = widget.value[fields.position or fields.from]
    if not shade then return end
    if name == "click" then return notify(widget, name, { color = color.create(shade), button = fields.button }) end
    table.remove(widget.value, fields.from)
    if fields.to > 0 then table.insert(widget.value, math.min(fields.to, #widget.value + 1), shade) end
  end,
}

kinds.file = {
  valueKey = "filename",
  apply = function(widget, options, properties)
    properties.title, properties.basepath, properties.filename = toText(options.title), toText(options.basepath), toText(options.filename)
    properties.save, properties.entry = toBoolean(options.save), toBoolean(options.entry)
    local types = options.filetypes
    properties.filetypes = types and class.mapArray(type(types) == "table" and types or { types }, tostring)
    widget.value = properties.filename or widget.value or ""
  end,
  handle = handleChange,
}

kinds.canvas = {
  apply = function(widget, options, properties)
    properties.width, properties.height = toInteger(options.width), toInteger(options.height)
    properties.mousecursor = toInteger(options.mousecursor or options.mouseCursor)
    properties.handlesKeys = (widget.callbacks.onkeydown or widget.callbacks.onkeyup) ~= nil
  end,
  handle = function(widget, name, fields, dialog)
    if name == "paint" then
      return widget.callbacks.onpaint and graphics.paintCanvas(widget.targetId, fields, widget.callbacks.onpaint)
    end
    local isStopped = false
    function fields.stopPropagation() isStopped = true end
    notify(widget, name, fields)
    if name == "keydown" and fields.code == "Escape" and not isStopped then dialog:close() end
  end,
}

kinds.tab = { apply = kinds.separator.apply }

-- `widget.pages` lists the tabs, and `widget.value` is the position of the selected one.
kinds.tabs = {
  valueKey = "selected",
  apply = function(widget, options, properties)
    properties.align = toInteger(options.align)
    for position, page in ipairs(widget.pages) do
      if page.id ~= nil and page.id == options.selected then widget.value, properties.position = position, position end
    end
  end,
  getValue = function(widget) return (widget.pages[widget.value or 1] or {}).id end,
  handle = function(widget, _, fields)
    widget.value = fields.value
    local page = widget.pages[fields.value]
    notify(page, "click", { tab = page.id })
    notify(widget, "change", { tab = page.id })
  end,
}

-- Applies `options` to `widget`, and returns the properties for Java.
local function applyOptions(widget, options)
  for key, value in pairs(options) do
    if type(value) == "function" then widget.callbacks[key] = value end
  end
  local properties = {
    id = toText(options.id),
    label = toText(options.label),
    enabled = toBoolean(options.enabled),
    visible = toBoolean(options.visible),
    focus = toBoolean(options.focus),
  }
  kinds[widget.kind].apply(widget, options, properties)
  return properties
end

return { kinds = kinds, applyOptions = applyOptions }
