---@meta

-- Type definitions of the scripting API, for the Lua language server.

---@alias Properties table<string, any>
---@alias inkstack.Entry { id: string, label: string, parameters: { key: string, label: string, values: string }[] }

---@class Point
---@operator add(Point|number): Point
---@operator sub(Point|number): Point
---@operator mul(Point|number): Point
---@operator div(Point|number): Point
---@operator idiv(Point|number): Point
---@operator mod(Point|number): Point
---@operator unm: Point
---@field x integer
---@field y integer

---@param x? integer|Point|table
---@param y? integer
---@return Point
function Point(x, y) end

---@class Size
---@field width integer
---@field height integer
---@field w integer
---@field h integer
---@field union fun(self: Size, other: Size): Size

---@param width? integer|Size|table
---@param height? integer
---@return Size
function Size(width, height) end

---@class Rectangle
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field w integer
---@field h integer
---@field origin Point
---@field size Size
---@field isEmpty boolean
---@field contains fun(self: Rectangle, other: Rectangle|Point): boolean
---@field intersects fun(self: Rectangle, other: Rectangle): boolean
---@field intersect fun(self: Rectangle, other: Rectangle): Rectangle
---@field union fun(self: Rectangle, other: Rectangle): Rectangle

---@param x? integer|Rectangle|Point|table
---@param y? integer|Size
---@param width? integer
---@param height? integer
---@return Rectangle
function Rectangle(x, y, width, height) end

---@class Grid
---@field origin Point
---@field tileSize Size

---@param source? Grid|Rectangle|table
---@return Grid
function Grid(source) end

---@class Color
---@field red integer
---@field green integer
---@field blue integer
---@field alpha integer
---@field gray integer
---@field index integer
---@field tile integer
---@field rgbaPixel integer
---@field grayPixel integer
---@field hue number
---@field saturation number
---@field value number
---@field lightness number
---@field hsvHue number
---@field hsvSaturation number
---@field hsvValue number
---@field hslHue number
---@field hslSaturation number
---@field hslLightness number

---@param red? integer|Color|table
---@param green? integer
---@param blue? integer
---@param alpha? integer
---@return Color
function Color(red, green, blue, alpha) end

---@class ColorSpace
---@field name string

---@param options? { sRGB?: boolean }
---@return ColorSpace
function ColorSpace(options) end

---@class ImageSpec
---@field width integer
---@field height integer
---@field colorMode integer
---@field transparentColor integer
---@field colorSpace ColorSpace

---@param fields? ImageSpec|table
---@return ImageSpec
function ImageSpec(fields) end

---@class Version
---@field major integer
---@field minor integer
---@field patch integer
---@field prereleaseNumber integer
---@field prereleaseLabel string

---@param text string
---@return Version
function Version(text) end

---@class Uuid

---@param text? string
---@return Uuid
function Uuid(text) end

---@class PixelIterator
---@overload fun(value?: Color|integer): integer
---@field x integer
---@field y integer

---@class Image
---@field id integer
---@field version integer
---@field width integer
---@field height integer
---@field colorMode integer
---@field bytesPerPixel integer
---@field rowStride integer
---@field bounds Rectangle
---@field spec ImageSpec
---@field cel Cel?
---@field context GraphicsContext Only in the window.
---@field bytes string
---@field clone fun(self: Image): Image
---@field clear fun(self: Image, area?: Rectangle|Color|integer, color?: Color|integer)
---@field getPixel fun(self: Image, x: integer, y: integer): integer
---@field drawPixel fun(self: Image, x: integer, y: integer, color: Color|integer)
---@field putPixel fun(self: Image, x: integer, y: integer, color: Color|integer)
---@field drawImage fun(self: Image, source: Image, position?: Point|integer, opacity?: integer, blendMode?: integer)
---@field putImage fun(self: Image, source: Image, position?: Point|integer, opacity?: integer, blendMode?: integer)
---@field drawSprite fun(self: Image, sprite: Sprite, frame?: Frame|integer, position?: Point)
---@field putSprite fun(self: Image, sprite: Sprite, frame?: Frame|integer, position?: Point)
---@field isEqual fun(self: Image, other: Image): boolean
---@field isEmpty fun(self: Image): boolean
---@field isPlain fun(self: Image, color?: Color|integer): boolean
---@field shrinkBounds fun(self: Image, color?: Color|integer): Rectangle
---@field flip fun(self: Image, flipType?: integer)
---@field resize fun(self: Image, width: integer|table, height?: integer)
---@field saveAs fun(self: Image, filename: string|table)
---@field pixels fun(self: Image, area?: Rectangle): (fun(): PixelIterator)

---@param width integer|Image|Sprite|ImageSpec|table
---@param height? integer|Rectangle
---@param colorMode? integer
---@return Image
function Image(width, height, colorMode) end

---@class Palette
---@operator len: integer
---@field frame Frame?
---@field frameNumber integer
---@field resize fun(self: Palette, size: integer)
---@field getColor fun(self: Palette, index: integer): Color
---@field setColor fun(self: Palette, index: integer, color: Color|integer)
---@field saveAs fun(self: Palette, filename: string)

---@param source? integer|Palette|{ fromFile?: string, fromResource?: string }
---@return Palette
function Palette(source) end

---@class Selection
---@field bounds Rectangle
---@field origin Point
---@field isEmpty boolean
---@field deselect fun(self: Selection)
---@field selectAll fun(self: Selection)
---@field select fun(self: Selection, area: Rectangle|Selection)
---@field add fun(self: Selection, area: Rectangle|Selection)
---@field subtract fun(self: Selection, area: Rectangle|Selection)
---@field intersect fun(self: Selection, area: Rectangle|Selection)
---@field contains fun(self: Selection, x: integer|Point, y?: integer): boolean

---@param area? Rectangle
---@return Selection
function Selection(area) end

---@class Frame
---@field sprite Sprite
---@field frameNumber integer
---@field duration number In seconds.
---@field previous Frame?
---@field next Frame?

---@class Cel
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field layer Layer
---@field frame Frame
---@field image Image
---@field bounds Rectangle
---@field position Point
---@field frameNumber integer
---@field opacity integer
---@field zIndex integer

---@class Layer
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field name string
---@field id integer
---@field opacity integer
---@field blendMode integer
---@field stackIndex integer
---@field isImage boolean
---@field isGroup boolean
---@field isTilemap boolean
---@field isTransparent boolean
---@field isBackground boolean
---@field isEditable boolean
---@field isVisible boolean
---@field isContinuous boolean
---@field isCollapsed boolean
---@field isExpanded boolean
---@field isReference boolean
---@field uuid Uuid
---@field parent Layer|Sprite
---@field layers Layer[]?
---@field cels Cel[]
---@field tileset Tileset?
---@field cel fun(self: Layer, frame: Frame|integer): Cel?

---@class Tag
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field name string
---@field fromFrame Frame
---@field toFrame Frame
---@field frames integer
---@field aniDir integer
---@field repeats integer

---@class Slice
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field name string
---@field bounds Rectangle
---@field center Rectangle?
---@field pivot Point?

---@class Tile
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field index integer
---@field image Image

---@class Tileset
---@operator len: integer
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field name string
---@field baseIndex integer
---@field grid Grid
---@field tile fun(self: Tileset, index: integer): Tile?
---@field getTile fun(self: Tileset, index: integer): Image?

---@class Events
---@field on fun(self: Events, name: string, listener: function): integer
---@field off fun(self: Events, listener: function|integer)

---@class Sprite
---@field sprite Sprite
---@field data string
---@field color Color
---@field properties Properties
---@field id integer
---@field width integer
---@field height integer
---@field colorMode integer
---@field transparentColor integer
---@field isModified boolean
---@field useLayerUuids boolean
---@field isValid boolean
---@field hasAssociatedFile boolean
---@field filename string
---@field bounds Rectangle
---@field gridBounds Rectangle
---@field pixelRatio Size
---@field selection Selection
---@field spec ImageSpec
---@field colorSpace ColorSpace
---@field frames Frame[]
---@field layers Layer[]
---@field cels Cel[]
---@field tags Tag[]
---@field slices Slice[]
---@field tilesets Tileset[]
---@field palettes Palette[]
---@field backgroundLayer Layer?
---@field events Events
---@field undoHistory { undoSteps: integer, redoSteps: integer }
---@field tileManagementPlugin nil
---@field resize fun(self: Sprite, width: integer|Size, height?: integer)
---@field crop fun(self: Sprite, x?: integer|Rectangle, y?: integer, width?: integer, height?: integer)
---@field saveAs fun(self: Sprite, filename: string)
---@field saveCopyAs fun(self: Sprite, filename: string)
---@field loadPalette fun(self: Sprite, filename: string)
---@field close fun(self: Sprite)
---@field flatten fun(self: Sprite)
---@field setPalette fun(self: Sprite, palette: Palette)
---@field assignColorSpace fun(self: Sprite, colorSpace: ColorSpace)
---@field convertColorSpace fun(self: Sprite, colorSpace: ColorSpace)
---@field newLayer fun(self: Sprite): Layer
---@field newGroup fun(self: Sprite): Layer
---@field deleteLayer fun(self: Sprite, layer: Layer|string)
---@field newFrame fun(self: Sprite, frame?: Frame|integer): Frame
---@field newEmptyFrame fun(self: Sprite, frame?: Frame|integer): Frame
---@field deleteFrame fun(self: Sprite, frame: Frame|integer)
---@field newCel fun(self: Sprite, layer: Layer, frame?: Frame|integer, image?: Image, position?: Point): Cel
---@field deleteCel fun(self: Sprite, cel: Cel|Layer, frame?: Frame|integer)
---@field newTag fun(self: Sprite, from: Frame|integer, to: Frame|integer): Tag
---@field deleteTag fun(self: Sprite, tag: Tag|string)
---@field newSlice fun(self: Sprite, bounds?: Rectangle): Slice
---@field deleteSlice fun(self: Sprite, slice: Slice|string)
---@field newTileset fun(self: Sprite, source?: Grid|Rectangle|Tileset, tileCount?: integer): Tileset
---@field deleteTileset fun(self: Sprite, tileset: Tileset|integer)
---@field newTile fun(self: Sprite, tileset: Tileset, index?: integer): Tile
---@field deleteTile fun(self: Sprite, tile: Tile|Tileset, index?: integer)

---@param width integer|Sprite|ImageSpec|{ fromFile: string, oneFrame?: boolean }
---@param height? integer
---@param colorMode? integer
---@return Sprite
function Sprite(width, height, colorMode) end

---@class Range
---@field type integer
---@field isEmpty boolean
---@field sprite Sprite?
---@field layers Layer[]
---@field frames (Frame|integer)[]
---@field cels Cel[]
---@field images Image[]
---@field editableImages Image[]
---@field colors integer[]
---@field tiles integer[]
---@field slices Slice[]
---@field contains fun(self: Range, element: Layer|Frame|Cel|Slice): boolean
---@field containsColor fun(self: Range, index: integer): boolean
---@field containsTile fun(self: Range, index: integer): boolean
---@field clear fun(self: Range)

---@class Tool
---@field id string

---@class Brush
---@field type integer
---@field size integer
---@field angle integer
---@field pattern integer
---@field image Image?
---@field center Point
---@field patternOrigin Point

---@param source? integer|Image|table
---@return Brush
function Brush(source) end

---@class Command
---@overload fun(parameters?: table): boolean
---@field enabled boolean

---@class app.clipboard
---@field text string?
---@field image Image?
---@field content { text?: string, image?: Image }
---@field hasText boolean
---@field hasImage boolean
---@field clear fun()

---@class app.fs
---@field pathSeparator string
---@field currentPath string
---@field appPath string
---@field tempPath string
---@field userDocsPath string
---@field userConfigPath string
---@field filePath fun(path: string): string
---@field fileName fun(path: string): string
---@field fileExtension fun(path: string): string
---@field fileTitle fun(path: string): string
---@field filePathAndTitle fun(path: string): string
---@field normalizePath fun(path: string): string
---@field joinPath fun(...: string): string
---@field isFile fun(path: string): boolean
---@field isDirectory fun(path: string): boolean
---@field makeDirectory fun(path: string): boolean
---@field makeAllDirectories fun(path: string): boolean
---@field removeDirectory fun(path: string): boolean
---@field fileSize fun(path: string): integer
---@field listFiles fun(path: string): string[]

---@class app.os
---@field name string
---@field fullName string
---@field version Version
---@field windows boolean
---@field macos boolean
---@field linux boolean
---@field x64 boolean
---@field x86 boolean
---@field arm64 boolean

---@class app.pixelColor
---@field rgba fun(red: integer, green: integer, blue: integer, alpha?: integer): integer
---@field graya fun(level: integer, alpha?: integer): integer
---@field tile fun(index: integer, flags?: integer): integer
---@field rgbaR fun(pixel: integer): integer
---@field rgbaG fun(pixel: integer): integer
---@field rgbaB fun(pixel: integer): integer
---@field rgbaA fun(pixel: integer): integer
---@field grayaV fun(pixel: integer): integer
---@field grayaA fun(pixel: integer): integer
---@field tileI fun(pixel: integer): integer
---@field tileF fun(pixel: integer): integer
---@field TILE_XFLIP integer
---@field TILE_YFLIP integer
---@field TILE_DFLIP integer

---@class app
---@field sprite Sprite
---@field activeSprite Sprite
---@field layer Layer
---@field activeLayer Layer
---@field frame Frame
---@field activeFrame Frame|integer
---@field cel Cel
---@field activeCel Cel
---@field image Image
---@field activeImage Image
---@field tag Tag
---@field activeTag Tag
---@field tool Tool
---@field activeTool Tool
---@field brush Brush
---@field activeBrush Brush
---@field apiVersion integer
---@field uiScale integer
---@field fgTile integer
---@field bgTile integer
---@field version Version
---@field fgColor Color
---@field bgColor Color
---@field isUIAvailable boolean
---@field sprites Sprite[]
---@field site table
---@field range Range
---@field editor Editor?
---@field window Window
---@field theme table
---@field params table<string, string>
---@field command table<string, Command>
---@field preferences table
---@field defaultPalette Palette
---@field events Events
---@field clipboard app.clipboard
---@field fs app.fs
---@field os app.os
---@field pixelColor app.pixelColor
---@field alert fun(options: string|{ title?: string, text: string|string[], buttons?: string|string[] }): integer
---@field tip fun(options: string|{ text: string })
---@field open fun(filename: string): Sprite?
---@field transaction fun(label: string|function, body?: function)
---@field useTool fun(options: table)
---@field refresh fun()
---@field undo fun()
---@field redo fun()
---@field exit fun()
app = {}

---@class json
---@field decode fun(text: string): any
---@field encode fun(value: any): string
json = {}

---@class inkstack.cycle
---@field add fun(arguments?: { sprite?: Sprite, indices?: table }) Cycle Selected Colors
---@field delete fun(arguments?: { sprite?: Sprite, index?: integer }) Delete Cycle
---@field timing fun(arguments?: { sprite?: Sprite, index?: integer, step?: integer, reverse?: boolean }) Change Cycle

---@class inkstack.outfit
---@field list fun(arguments?: { sprite?: Sprite }): { name: string, layers: Layer[], variants: string[] }[]
---@field delete fun(arguments?: { sprite?: Sprite, outfit?: string }) Delete Outfit
---@field edit fun(arguments?: { sprite?: Sprite, outfit?: string, name?: string, layers?: table, variants?: table }) Edit Outfit
---@field new fun(arguments?: { sprite?: Sprite, name?: string, layers?: table, variants?: table }) New Outfit
---@field rename fun(arguments?: { sprite?: Sprite, outfit?: string, name?: string }) Rename Outfit
---@field show fun(arguments?: { sprite?: Sprite, outfit?: string }) Show Outfit

---@class inkstack.ramp
---@field list fun(arguments?: { sprite?: Sprite }): { name: string, indices: integer[] }[]
---@field add fun(arguments?: { sprite?: Sprite, base?: Color|string, steps?: integer, darkest?: number, lightest?: number, easing?: number, chromaArc?: number, hueShift?: number, colors?: table }) Add Ramp to Palette
---@field addEntries fun(arguments?: { sprite?: Sprite, color?: integer, indices?: table, share?: boolean }) Add Colors to Ramp
---@field find fun(arguments?: { sprite?: Sprite }) Find Ramps
---@field forget fun(arguments?: { sprite?: Sprite, index?: integer }) Remove Ramp, Keep Colors
---@field harmony fun(arguments?: { sprite?: Sprite, base?: Color|string, steps?: integer, darkest?: number, lightest?: number, easing?: number, chromaArc?: number, hueShift?: number, replace?: boolean }) Generate Palette
---@field name fun(arguments?: { sprite?: Sprite, name?: string, indices?: table }) Name Selected Colors as a Ramp
---@field remap fun(arguments?: { sprite?: Sprite, from?: table, to?: table, scope?: "cel"|"range"|"layers"|"everything", currentFrameOnly?: boolean }) Remap Ramp
---@field removeEntries fun(arguments?: { sprite?: Sprite, color?: integer, indices?: table }) Remove Colors from Ramp
---@field rename fun(arguments?: { sprite?: Sprite, index?: integer, name?: string }) Rename Ramp
---@field tune fun(arguments?: { sprite?: Sprite, base?: Color|string, steps?: integer, darkest?: number, lightest?: number, easing?: number, chromaArc?: number, hueShift?: number, index?: integer, colors?: table, variant?: string }) Tune Ramp

---@class inkstack.stack
---@field isStack fun(arguments?: { sprite?: Sprite }): boolean
---@field add fun(arguments?: { sprite?: Sprite }) New Slice Above
---@field animate fun(arguments?: { sprite?: Sprite }) New Frame for These Slices
---@field copyUp fun(arguments?: { sprite?: Sprite }) Copy Upward
---@field delete fun(arguments?: { sprite?: Sprite }) Delete Slices
---@field duplicate fun(arguments?: { sprite?: Sprite }) Duplicate Slice
---@field extrude fun(arguments?: { sprite?: Sprite, x?: integer, y?: integer, z?: integer, face?: "front"|"back"|"right"|"left"|"top"|"bottom", distance?: integer, anyColor?: boolean }) Extrude
---@field fillBox fun(arguments?: { sprite?: Sprite, x?: integer, y?: integer, z?: integer, width?: integer, depth?: integer, height?: integer, mode?: "paint"|"add"|"remove"|"replace", color?: integer }) Fill Box
---@field flipX fun(arguments?: { sprite?: Sprite }) Flip Slices Horizontally
---@field flipY fun(arguments?: { sprite?: Sprite }) Flip Slices Vertically
---@field flipZ fun(arguments?: { sprite?: Sprite }) Flip Upside Down
---@field fromDrawing fun(arguments?: { sprite?: Sprite, shape?: "extrude"|"inflate"|"lathe", view?: "side"|"other-side"|"front"|"back"|"top"|"bottom", thickness?: integer, project?: boolean }) Extrude, Inflate or Lathe
---@field fromFrames fun(arguments?: { sprite?: Sprite }) Convert Frames to Slices
---@field fromViews fun(arguments?: { sprite?: Sprite }) Make Stack from Views
---@field mark fun(arguments?: { sprite?: Sprite }) Layers Are Slices
---@field moveVoxels fun(arguments?: { sprite?: Sprite, x?: integer, y?: integer, z?: integer, copy?: boolean }) Move Voxels
---@field tipBackward fun(arguments?: { sprite?: Sprite }) Tip Backward
---@field tipForward fun(arguments?: { sprite?: Sprite }) Tip Forward
---@field tipLeft fun(arguments?: { sprite?: Sprite }) Tip Left
---@field tipRight fun(arguments?: { sprite?: Sprite }) Tip Right
---@field toFrames fun(arguments?: { sprite?: Sprite }) Convert Slices to Frames
---@field turnLeft fun(arguments?: { sprite?: Sprite }) Rotate Counterclockwise
---@field turnRight fun(arguments?: { sprite?: Sprite }) Rotate Clockwise

---@class inkstack.style
---@field check fun(arguments?: { sprite?: Sprite, profile?: string }): { key: string, rule: string, severity: string, frameNumber: integer, bounds: Rectangle, message: string, hasFix: boolean }[]
---@field dismiss fun(arguments?: { sprite?: Sprite, findings?: table, frame?: integer }) Dismiss Advice
---@field fix fun(arguments?: { sprite?: Sprite, findings?: table, frame?: integer }) Fix Finding
---@field fixErrors fun(arguments?: { sprite?: Sprite }) Fix Errors in All Frames
---@field lock fun(arguments?: { sprite?: Sprite }) Lock to the Style
---@field restore fun(arguments?: { sprite?: Sprite }) Restore Dismissed Advice
---@field set fun(arguments?: { sprite?: Sprite, profile?: string }) Set Style

---@class inkstack.variant
---@field list fun(arguments?: { sprite?: Sprite }): { name: string }[]
---@field render fun(arguments?: { sprite?: Sprite, variant?: string, frame?: Frame|integer }): Image
---@field delete fun(arguments?: { sprite?: Sprite, variant?: string }) Delete Variant
---@field duplicate fun(arguments?: { sprite?: Sprite, variant?: string }) Duplicate Variant
---@field new fun(arguments?: { sprite?: Sprite, name?: string, recipe?: "none"|"recolor-ramp"|"swap-ramp"|"hue-shift"|"night"|"flash"|"fade"|"nearest-colors"|"same-indices", indices?: table, amount?: number, color?: Color|string, palette?: any }) New Variant
---@field recipe fun(arguments?: { sprite?: Sprite, variant?: string, recipe?: "none"|"recolor-ramp"|"swap-ramp"|"hue-shift"|"night"|"flash"|"fade"|"nearest-colors"|"same-indices", indices?: table, amount?: number, color?: Color|string, palette?: any }) Apply a Recipe to Variant
---@field rename fun(arguments?: { sprite?: Sprite, variant?: string, name?: string }) Rename Variant
---@field reset fun(arguments?: { sprite?: Sprite, variant?: string, indices?: table }) Reset Selected Colors in Variant

---@class inkstack.scene
---@field load fun(filename: string): table
---@field save fun(filename: string, scene: table)

---@class inkstack
---@field cycle inkstack.cycle
---@field outfit inkstack.outfit
---@field ramp inkstack.ramp
---@field stack inkstack.stack
---@field style inkstack.style
---@field variant inkstack.variant
---@field scene inkstack.scene
---@field apply fun(id: string, arguments?: table)
---@field listOperations fun(): inkstack.Entry[]
---@field listExporters fun(): inkstack.Entry[]
---@field listViews fun(): inkstack.Entry[]
---@field getPalette fun(arguments?: { sprite?: Sprite, variant?: string }): Palette
---@field export fun(arguments: { filename: string, sprite?: Sprite, type?: string, options?: table }): string[]
---@field render fun(arguments?: { sprite?: Sprite, scene?: string, view?: string, width?: integer, height?: integer, frame?: Frame|integer, variant?: string, bare?: boolean, options?: table }): Image
inkstack = {}

---@class Align
---@field LEFT integer
---@field CENTER integer
---@field RIGHT integer
---@field TOP integer
---@field MIDDLE integer
---@field BOTTOM integer
Align = {}

---@class AniDir
---@field FORWARD integer
---@field REVERSE integer
---@field PING_PONG integer
---@field PING_PONG_REVERSE integer
AniDir = {}

---@class BlendMode
---@field SRC integer
---@field NORMAL integer
---@field SRC_OVER integer
---@field MULTIPLY integer
---@field SCREEN integer
---@field OVERLAY integer
---@field DARKEN integer
---@field LIGHTEN integer
---@field COLOR_DODGE integer
---@field COLOR_BURN integer
---@field HARD_LIGHT integer
---@field SOFT_LIGHT integer
---@field DIFFERENCE integer
---@field EXCLUSION integer
---@field HSL_HUE integer
---@field HUE integer
---@field HSL_SATURATION integer
---@field SATURATION integer
---@field COLOR integer
---@field HSL_COLOR integer
---@field HSL_LUMINOSITY integer
---@field LUMINOSITY integer
---@field ADDITION integer
---@field SUBTRACT integer
---@field DIVIDE integer
BlendMode = {}

---@class BrushPattern
---@field ORIGIN integer
---@field TARGET integer
---@field NONE integer
BrushPattern = {}

---@class BrushType
---@field CIRCLE integer
---@field SQUARE integer
---@field LINE integer
---@field IMAGE integer
BrushType = {}

---@class ColorMode
---@field RGB integer
---@field GRAY integer
---@field GRAYSCALE integer
---@field INDEXED integer
---@field TILEMAP integer
ColorMode = {}

---@class FilterChannels
---@field RED integer
---@field GREEN integer
---@field BLUE integer
---@field RGB integer
---@field ALPHA integer
---@field RGBA integer
---@field GRAY integer
---@field GRAYA integer
---@field INDEX integer
FilterChannels = {}

---@class FlipType
---@field HORIZONTAL integer
---@field VERTICAL integer
---@field DIAGONAL integer
FlipType = {}

---@class Ink
---@field SIMPLE integer
---@field ALPHA_COMPOSITING integer
---@field COPY_COLOR integer
---@field LOCK_ALPHA integer
---@field SHADING integer
Ink = {}

---@class MouseButton
---@field NONE integer
---@field LEFT integer
---@field RIGHT integer
---@field MIDDLE integer
---@field X1 integer
---@field X2 integer
MouseButton = {}

---@class MouseCursor
---@field NONE integer
---@field ARROW integer
---@field CROSSHAIR integer
---@field POINTER integer
---@field NOT_ALLOWED integer
---@field GRAB integer
---@field GRABBING integer
---@field MOVE integer
---@field NS_RESIZE integer
---@field WE_RESIZE integer
---@field N_RESIZE integer
---@field NE_RESIZE integer
---@field E_RESIZE integer
---@field SE_RESIZE integer
---@field S_RESIZE integer
---@field SW_RESIZE integer
---@field W_RESIZE integer
---@field NW_RESIZE integer
MouseCursor = {}

---@class RangeType
---@field EMPTY integer
---@field CELS integer
---@field FRAMES integer
---@field LAYERS integer
RangeType = {}

---@class SelectionMode
---@field REPLACE integer
---@field ADD integer
---@field SUBTRACT integer
---@field INTERSECT integer
SelectionMode = {}

---@class SpriteSheetDataFormat
---@field JSON_HASH integer
---@field JSON_ARRAY integer
SpriteSheetDataFormat = {}

---@class SpriteSheetType
---@field NONE integer
---@field HORIZONTAL integer
---@field VERTICAL integer
---@field ROWS integer
---@field COLUMNS integer
---@field PACKED integer
SpriteSheetType = {}

---@class TilemapMode
---@field PIXELS integer
---@field TILES integer
TilemapMode = {}

---@class TilesetMode
---@field MANUAL integer
---@field AUTO integer
---@field STACK integer
TilesetMode = {}

-- Only in the window.

---@class Dialog
---@field data table<string, any>
---@field bounds Rectangle
---@field sizeHint Size
---@field autofit integer
---@field button fun(self: Dialog, options?: table): Dialog
---@field canvas fun(self: Dialog, options?: table): Dialog
---@field check fun(self: Dialog, options?: table): Dialog
---@field color fun(self: Dialog, options?: table): Dialog
---@field combobox fun(self: Dialog, options?: table): Dialog
---@field entry fun(self: Dialog, options?: table): Dialog
---@field file fun(self: Dialog, options?: table): Dialog
---@field label fun(self: Dialog, options?: table): Dialog
---@field menuItem fun(self: Dialog, options?: table): Dialog
---@field showMenu fun(self: Dialog, options?: table): Dialog
---@field modify fun(self: Dialog, options?: table): Dialog
---@field newrow fun(self: Dialog, options?: table): Dialog
---@field number fun(self: Dialog, options?: table): Dialog
---@field radio fun(self: Dialog, options?: table): Dialog
---@field separator fun(self: Dialog, options?: table): Dialog
---@field shades fun(self: Dialog, options?: table): Dialog
---@field slider fun(self: Dialog, options?: table): Dialog
---@field tab fun(self: Dialog, options?: table): Dialog
---@field endtabs fun(self: Dialog, options?: table): Dialog
---@field show fun(self: Dialog, options?: table): Dialog
---@field close fun(self: Dialog): Dialog
---@field repaint fun(self: Dialog)

---@param options? string|table
---@return Dialog
function Dialog(options) end

---@class Timer
---@field interval number In seconds.
---@field isRunning boolean
---@field start fun(self: Timer)
---@field stop fun(self: Timer)

---@param options { interval: number, ontick: function }
---@return Timer
function Timer(options) end

---@class GraphicsContext
---@field width integer
---@field height integer
---@field blendMode integer
---@field opacity integer
---@field antialias boolean
---@field strokeWidth number
---@field color Color
---@field theme table
---@field save fun(self: GraphicsContext)
---@field restore fun(self: GraphicsContext)
---@field beginPath fun(self: GraphicsContext)
---@field closePath fun(self: GraphicsContext)
---@field clip fun(self: GraphicsContext)
---@field fill fun(self: GraphicsContext)
---@field stroke fun(self: GraphicsContext)
---@field moveTo fun(self: GraphicsContext, x: number, y: number)
---@field lineTo fun(self: GraphicsContext, x: number, y: number)
---@field cubicTo fun(self: GraphicsContext, x1: number, y1: number, x2: number, y2: number, x: number, y: number)
---@field rect fun(self: GraphicsContext, area: Rectangle)
---@field oval fun(self: GraphicsContext, area: Rectangle)
---@field fillRect fun(self: GraphicsContext, area: Rectangle)
---@field strokeRect fun(self: GraphicsContext, area: Rectangle)
---@field roundedRect fun(self: GraphicsContext, area: Rectangle, radiusX: number, radiusY?: number)
---@field fillText fun(self: GraphicsContext, text: string, x: integer, y: integer)
---@field measureText fun(self: GraphicsContext, text: string): Size
---@field drawImage fun(self: GraphicsContext, image: Image, ...: integer|Rectangle)
---@field drawThemeRect fun(self: GraphicsContext, part: string, ...: integer|Rectangle)
---@field drawThemeImage fun(self: GraphicsContext, part: string, ...: integer|Point)

---@class Editor
---@field sprite Sprite
---@field spritePos Point
---@field mousePos Point
---@field zoom number
---@field scroll table

---@class Window
---@field width integer
---@field height integer
---@field events Events

---@class Plugin
---@field name string
---@field displayName string
---@field path string
---@field version Version
---@field preferences table
---@field newCommand fun(self: Plugin, options: table)
---@field newMenuGroup fun(self: Plugin, options: table)
---@field newMenuSeparator fun(self: Plugin, options: table)
---@field deleteCommand fun(self: Plugin, id: string)
---@field deleteMenuGroup fun(self: Plugin, id: string)
