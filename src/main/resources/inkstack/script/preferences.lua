-- `app.preferences`. Assigned values are kept for scripts to read back, and do not affect the editor.

local color, geometry, tools = import "color", import "geometry", import "tools"

local function createSection(name, defaults, getters, setters)
  local values = defaults or {}
  return setmetatable({}, {
    __index = function(_, key)
      if getters and getters[key] then return getters[key]() end
      if values[key] == nil then fail("%s.%s is not supported", name, tostring(key)) end
      return values[key]
    end,
    __newindex = function(_, key, value)
      if setters and setters[key] then setters[key](value) else values[key] = value end
    end,
  })
end

-- `defaultsBySection` has the values of further sections. A missing section is created empty.
local function createSections(name, sections, defaultsBySection)
  return setmetatable(sections, {
    __index = function(_, key)
      sections[key] = createSection(name .. "." .. tostring(key), defaultsBySection[key])
      return sections[key]
    end,
  })
end

local function createDocumentPreferences(sprite)
  local name = "app.preferences.document()"
  return createSections(name, {
    grid = createSection(name .. ".grid", { snap = false },
      { bounds = function() return sprite and sprite.gridBounds or geometry.createRectangle(0, 0, 16, 16) end },
      { bounds = function(bounds) sprite.gridBounds = bounds end }),
  }, {
    bg = { type = 0, size = geometry.createSize(16, 16), zoom = true, color1 = color.create(128, 128, 128), color2 = color.create(192, 192, 192) },
    onionskin = { active = false, prev_frames = 1, next_frames = 1, loop_tag = true },
    show = { grid = false, pixel_grid = false, selection_edges = true, layer_edges = false, slices = true, auto_guides = true },
    symmetry = { mode = 0, x_axis = sprite and sprite.width / 2 or 0, y_axis = sprite and sprite.height / 2 or 0 },
    thumbnails = { enabled = false, overlay_enabled = false, zoom = 1 },
    tiled = { mode = 0 },
    timeline = { first_frame = 1 },
  })
end

local function createToolPreferences()
  local name = "app.preferences.tool()"
  return createSection(name, {
    opacity = 255,
    tolerance = 0,
    contiguous = true,
    ink = 0,
    freehand_algorithm = 0,
    brush = createSection(name .. ".brush", { size = 1, angle = 0, type = 0 }),
    dynamics = createSection(name .. ".dynamics", { stabilizer = false, size = 0, angle = 0, gradient = 0 }),
  })
end

local preferencesByOwner = {}

local function getOrCreate(key, create, ...)
  preferencesByOwner[key] = preferencesByOwner[key] or create(...)
  return preferencesByOwner[key]
end

return createSections("app.preferences", {
  document = function(sprite) return getOrCreate(sprite or false, createDocumentPreferences, sprite) end,
  tool = function(tool) return getOrCreate(tools.getTool(tool).id, createToolPreferences) end,
  color_bar = createSection("app.preferences.color_bar", { box_size = 11, tiles_box_size = 16, entries_separator = true, wheel_model = 0 }, {
    fg_color = function() return tools.getPaintColor(true) end,
    bg_color = function() return tools.getPaintColor(false) end,
  }, {
    fg_color = function(value) tools.setPaintColor(true, value) end,
    bg_color = function(value) tools.setPaintColor(false, value) end,
  }),
}, {
  brush = { pattern = 0 },
  color = { manage = true, files_with_profile = 1, missing_profile = 3 },
  cursor = { snap_to_grid = false },
  editor = { auto_fit = false, auto_select_layer = false, play_all = false, play_once = false, play_subtags = true },
  experimental = { compose_groups = false, new_blend = true, new_render_engine = true, nonactive_layers_opacity = 255 },
  export_file = { image_default_extension = "png", animation_default_extension = "gif" },
  eyedropper = { channel = 0, sample = 0 },
  file_selector = { current_folder = native.getWorkingDirectory() },
  general = { language = "en", screen_scale = 1, show_full_path = true, timeline_position = 0, ui_scale = 1, visible_timeline = true },
  new_file = { width = 64, height = 64, color_mode = 0, background_color = 0, pixel_ratio = "1:1" },
  open_file = { open_sequence = 0 },
  quantization = { rgbmap_algorithm = 0, to_gray = 0, with_alpha = true },
  range = { alpha = 0, opacity = 0 },
  selection = { mode = 0, pivot_position = 4 },
  symmetry_mode = { enabled = false },
  theme = { selected = "default" },
  tilemap = { show_delete_unused_tileset_alert = true },
  timeline = { keep_selection = false, select_on_click = true },
})
