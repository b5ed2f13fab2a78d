#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/tilemap/TileMap.h>

namespace rostrum {

struct WorldState;

inline constexpr int MaxWorldMaps = 100'000;

/// Where one map of a world lies.
struct WorldMap {
    std::string Name = {};  ///< Its file's, without the folder and the extension.
    std::filesystem::path File = {};
    Vector2D Origin = {};  ///< The world point of the map's own (0, 0). Add it to all that the map says.
    /// The world box of its cells. Until the map has been read, it is what the world was told.
    Rect Bounds = {};
    std::string Failure = {};  ///< Why it cannot be read, if that is known.
    /// A world box round what lies far outside `Bounds`, if that is known. The map is also read when the view nears it.
    Rect Overhang = Rect::Empty();
};

/// What a world remembers of an object that has a name, when its map is no longer in memory.
struct WorldObject {
    std::string Name;
    int Id = 0;
    Rect Bounds;  ///< In the world.
};

/// A name that layers of a world's maps have.
struct WorldLayer {
    std::string Name;
    bool Visible = true;  ///< As the first of them was when its map was read.
};

struct WorldSettings {
    Properties Custom = {};
    /// Past this, maps that are far from the view are dropped, with their images and chunks. They are read again when
    /// they are needed.
    std::size_t MemoryBytes = std::size_t{160} << 20;
};

struct WorldDrawOptions {
    MapDrawOptions Maps = {};
    /// Waits for every map in view to be read. Otherwise they are read meanwhile, and show in later frames.
    bool Complete = false;
    bool Backgrounds = true;  ///< Fills each map's box with its background colour.
};

/// Makes one map of a world, or throws an Error. It is called on any thread, and on several at once.
using MapSource = std::function<TileMap(const WorldMap&, const ReadOptions&)>;

/// Maps that lie side by side, of which only those near the camera are in memory. Use it from one thread at a time.
/// Maps are known by their index, and later ones lie on top. An index out of range is an Error.
class TileWorld {
public:
    /// Reads nothing yet. `source` is given `options`, but with lists of its own. Throws an Error for too many maps.
    TileWorld(std::vector<WorldMap> maps, MapSource source, const ReadOptions& options = {});
    ~TileWorld();
    TileWorld(TileWorld&& other) noexcept;
    TileWorld& operator=(TileWorld&& other) noexcept;

    [[nodiscard]] const WorldSettings& GetSettings() const;
    [[nodiscard]] WorldSettings& GetSettings();

    // Where the maps are.

    [[nodiscard]] std::span<const WorldMap> GetMaps() const;
    /// The box round all their Bounds. After Survey, it is the frame that Tiled's tmxrasterizer gives the world.
    [[nodiscard]] Rect GetBounds() const;
    /// The same, but tight round what infinite maps hold, once they have been read.
    [[nodiscard]] Rect GetContentBounds() const;
    /// The first with that name.
    [[nodiscard]] std::optional<int> FindMap(std::string_view name) const;
    /// The topmost that has a cell at `point`. It reads the maps nearby, unless they have been read before.
    [[nodiscard]] std::optional<int> FindMapAt(Vector2D point);
    /// Those that draw within `area`, or for all that is known may, from the bottom up.
    [[nodiscard]] std::vector<int> FindMapsIn(const Rect& area) const;

    // What they hold.

    /// Reads the map unless it is in memory, and throws an Error if it cannot. A map is not dropped while you hold it.
    [[nodiscard]] std::shared_ptr<TileMap> GetMap(int map);
    /// Null if it is not in memory.
    [[nodiscard]] std::shared_ptr<TileMap> FindInMemory(int map) const;
    /// Reads every map that has never been read, within the budget, so that all bounds, names and faults are known.
    void Survey();
    /// The same without waiting: later calls of Draw carry it on.
    void StartSurvey();
    /// Whether every map has been read, or has failed.
    [[nodiscard]] bool IsSurveyed() const;
    /// Empty until the map has been read.
    [[nodiscard]] std::span<const WorldObject> GetNamedObjects(int map) const;
    /// Of the maps that have been read so far. The list only grows.
    [[nodiscard]] std::span<const WorldLayer> GetLayers() const;
    /// Shows or hides the layers with that name, in every map, now and later. Showing one shows its groups.
    void SetLayerVisible(std::string_view name, bool visible);

    // Files. These three tell of the maps that have been read so far.

    /// One line for each fault that changes the picture.
    [[nodiscard]] std::vector<std::string> GetFaults() const;
    [[nodiscard]] std::vector<std::string> GetWarnings() const;
    /// The tilesets, templates and images that were read or looked for. The list only grows.
    [[nodiscard]] std::span<const std::filesystem::path> GetSharedFiles() const;
    /// Rises whenever a map has been read, so that those lists need not be fetched in every frame.
    [[nodiscard]] std::int64_t GetReadCount() const;
    /// Has a map read again when it is next needed. Until then, and if that fails, it is drawn as it was.
    void Reload(int map);
    /// Takes the pictures, the choice of layers and the budget of the world that this one replaces. Each old picture is
    /// drawn until its map has been read again.
    void TakeOver(TileWorld older);

    // Drawing.

    /// Draws through the canvas's camera and transform, and costs what is in view. Returns whether the frame is
    /// complete. A map that cannot be read gets a placeholder; but if the frame must be complete it is an Error, unless
    /// the world was made to keep going.
    bool Draw(Canvas& canvas, const WorldDrawOptions& options = {});
    /// Whether maps are on their way, so that Draw should be called again soon.
    [[nodiscard]] bool IsReading() const;
    /// As TileMap's, for the maps of the last Draw.
    [[nodiscard]] double GetStillSeconds(double seconds) const;
    /// About how much counts against the budget now.
    [[nodiscard]] std::size_t GetMemoryBytes() const;

private:
    friend struct WorldState;
    std::unique_ptr<WorldState> m_state;
};

}  // namespace rostrum
