// A .world file lists maps with their places, or gives patterns that find the places in the names of the files beside
// it. No map is read here, but a map is opened and measured if the file does not give its size, or if the world is
// small; see Measuring.h.
#include <rostrum/tilemap/TiledFile.h>

#include <algorithm>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "files/tiled/Faults.h"
#include "files/tiled/NamePattern.h"
#include "files/tiled/ReadMap.h"
#include "files/tiled/ReadProperties.h"
#include "tilemap/world/WorldState.h"

namespace rostrum::tiled {
namespace {

constexpr int MaxWorldDistance = std::numeric_limits<int>::max();
constexpr std::size_t MaxPatterns = 1000;
constexpr std::int64_t MaxPatternWork = 100'000'000;
/// Of the placeholder for a map that states no size and cannot be measured.
constexpr Vector2D UnknownMapSize{256, 256};

Vector2D ReadPixels(const Element& element, const char* keyX, const char* keyY, Vector2D fallback = {}) {
    const auto read = [&](const char* key, double otherwise) {
        return element.GetInt(key, -MaxWorldDistance, MaxWorldDistance, static_cast<int>(otherwise));
    };
    return {read(keyX, fallback.X), read(keyY, fallback.Y)};
}

/// A capture that is empty counts as 0, as in Tiled.
int ReadCapture(const Element& pattern, std::string_view name, std::string_view capture) {
    const std::optional<int> number = ToNumber<int>(capture.substr(capture.starts_with('+') ? 1 : 0));
    if (!number && !capture.empty())
        pattern.Fail("its regexp captures \"{}\" from {}, which is no whole number; capture only the x and the y",
                     capture, name);
    return number.value_or(0);
}

/// Sets the map's Bounds and Overhang, or else its Failure.
void MeasureInWorld(WorldMap& map, const ReadOptions& worldOptions, SharedFiles& shared) {
    const ReadOptions options{.ReadFile = worldOptions.ReadFile};
    Sources sources(options, shared);
    try {
        const auto [cells, content] = MeasureMap(map.File, sources);
        const Rect all = cells.Including(content);
        map.Bounds = cells.Transformed(Matrix3x3::Translation(map.Origin));
        map.Overhang = {all.Min + map.Origin, all.Max + map.Origin};
    } catch (const Error& error) {
        map.Failure = error.what();
    }
}

class WorldReader {
public:
    WorldReader(const std::filesystem::path& file, Sources& sources)
        : m_file(file), m_sources(sources), m_options(sources.GetOptions()), m_root(sources.OpenWorld(file)) {}

    [[nodiscard]] Properties ReadCustom() const { return ReadProperties(m_root, m_sources); }

    std::vector<WorldMap> Read() {
        const std::vector<Element> listed = m_root.GetChildren("map");
        const std::vector<Element> patterns = m_root.GetChildren("pattern");
        CheckCount(m_root, listed.size());
        if (patterns.size() > MaxPatterns)
            m_root.Fail("the world has {} patterns; the limit is {}", patterns.size(), MaxPatterns);
        for (const Element& map : listed) AddListed(map);
        if (!patterns.empty()) ListFolder(patterns.front());
        for (const Element& pattern : patterns) AddMatches(pattern);
        if (m_maps.empty() && patterns.empty()) m_root.Fail("the world has no maps; list some, or give a pattern");
        if (m_maps.empty())
            patterns.front().Fail("no file beside the world matches \"{:.80}\", so it has no maps",
                                  patterns.front().GetText("regexp"));

        m_options.Threads.GetExecutor()->ForEach(static_cast<int>(m_unmeasured.size()),
                                                 [&](int i, int /*thread*/) { Measure(m_maps[m_unmeasured[i]]); });
        if (IsSmall()) CheckSizes();
        for (const WorldMap& map : m_maps)
            if (!map.Failure.empty()) m_faults.Add(map.Failure, true);
        m_faults.Report(m_file, "world", m_options);
        return std::move(m_maps);
    }

private:
    static void CheckCount(const Element& place, std::size_t count) {
        if (count > MaxWorldMaps)
            place.Fail("the world has more than {} maps, which is the limit; split it", MaxWorldMaps);
    }

    /// Whether all its maps can be opened in a moment.
    [[nodiscard]] bool IsSmall() const {
        std::uintmax_t bytesLeft = MostMeasuredBytes;
        return !m_options.ReadFile && m_maps.size() <= MostMeasuredMaps &&
               std::ranges::all_of(m_maps, [&](const WorldMap& map) {
                   std::error_code missing;
                   const std::uintmax_t bytes = file_size(map.File, missing);
                   return missing || std::exchange(bytesLeft, bytesLeft - bytes) >= bytes;
               });
    }

    /// Tiled does not update a world when a map is resized. A map that fails here is left to fail when it is needed.
    void CheckSizes() {
        m_options.Threads.GetExecutor()->ForEach(static_cast<int>(m_maps.size()), [&](int map, int /*thread*/) {
            if (std::ranges::binary_search(m_unmeasured, static_cast<std::size_t>(map))) return;
            WorldMap measured = m_maps[map];
            Measure(measured);
            m_maps[map].Bounds = measured.Bounds;
            m_maps[map].Overhang = measured.Overhang;
        });
    }

    /// `topLeft` is in Tiled's pixels, with +Y down.
    WorldMap& Add(const std::filesystem::path& file, Vector2D topLeft, Vector2D size) {
        const bool hasSize = size.X > 0 && size.Y > 0;
        if (!hasSize) size = UnknownMapSize;
        const Vector2D origin{topLeft.X, 0 - topLeft.Y};
        return m_maps.emplace_back(
            WorldMap{ToUtf8(file.stem()), file, origin, Rect::FromCorner(origin, {size.X, -size.Y})});
    }

    void AddListed(const Element& map) {
        const std::string_view name = map.GetText("fileName");
        if (name.empty()) map.Fail("this map has no fileName; save the world again in Tiled");
        const Vector2D size = ReadPixels(map, "width", "height");
        WorldMap& added = Add(m_sources.Resolve(map, name), ReadPixels(map, "x", "y"), size);
        std::error_code error;
        if (!m_options.ReadFile && !std::filesystem::exists(added.File, error)) {
            added.Failure =
                map.Describe(fmt::format("the map {} is missing; restore it, or take it out of the world", name));
        } else if (size.X <= 0 || size.Y <= 0) {
            m_unmeasured.push_back(m_maps.size() - 1);
        }
    }

    void ListFolder(const Element& pattern) {
        if (m_options.ReadFile)
            pattern.Fail("a pattern needs a folder to look in, not ReadFile; list the maps instead");
        const std::filesystem::path folder = m_file.has_parent_path() ? m_file.parent_path() : ".";
        if (m_options.Files != nullptr) m_options.Files->push_back(folder);  // it changes when a map comes or goes
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error))
            if (std::error_code ignored; entry->is_regular_file(ignored))
                m_names.push_back(ToUtf8(entry->path().filename()));
        if (error) pattern.Fail("cannot list the files in {}: {}", ToUtf8(folder), error.message());
        std::erase_if(m_names, [](const std::string& name) { return name.starts_with('.'); });
        // As in Tiled, without regard to case. The order says which map lies on top.
        std::vector<std::pair<std::string, std::string>> keyed;
        keyed.reserve(m_names.size());
        for (std::string& name : m_names) keyed.emplace_back(ToLowerAscii(name), std::move(name));
        std::ranges::sort(keyed);
        std::ranges::transform(keyed, m_names.begin(), [](auto& entry) { return std::move(entry.second); });
    }

    static NamePattern ReadRegexp(const Element& pattern) {
        const std::string_view text = pattern.GetText("regexp");
        std::optional<NamePattern> regexp;
        try {
            regexp.emplace(text);
        } catch (const Error& error) {
            pattern.Fail("the regexp \"{:.80}\" cannot be used: {}; mend it", text, error.what());
        }
        if (regexp->GetCaptureCount() != 2)
            pattern.Fail("the regexp \"{:.80}\" must capture 2 numbers, the x and the y, not {}; put each in ( )", text,
                         regexp->GetCaptureCount());
        return *std::move(regexp);
    }

    void AddMatches(const Element& pattern) {
        const NamePattern regexp = ReadRegexp(pattern);
        const Vector2D step = ReadPixels(pattern, "multiplierX", "multiplierY", {1, 1});
        const Vector2D offset = ReadPixels(pattern, "offsetX", "offsetY");
        const Vector2D size = ReadPixels(pattern, "mapWidth", "mapHeight", {std::abs(step.X), std::abs(step.Y)});
        if (step.X == 0 || step.Y == 0) pattern.Fail("a multiplier is 0; give the pixels from one map to the next");
        if (size.X <= 0 || size.Y <= 0) pattern.Fail("mapWidth and mapHeight must be above 0; give a map's pixels");

        const std::size_t first = m_maps.size();
        for (const std::string& name : m_names) {
            const std::optional<NamePattern::Match> match = regexp.Search(name, m_work);
            if (m_work > MaxPatternWork)
                pattern.Fail("matching the patterns takes more than {} steps; simplify them", MaxPatternWork);
            if (!match) continue;
            // A pattern need not reach the name's end, so it also matches backups such as a_1_1.tmx~.
            const std::filesystem::path file = m_file.parent_path() / PathFromUtf8(name);
            if (!match->EndsWithName && !IsMapFile(file)) continue;
            const Vector2D topLeft = offset + Vector2D{step.X * ReadCapture(pattern, name, match->Captures[0]),
                                                       step.Y * ReadCapture(pattern, name, match->Captures[1])};
            if (!Rect{}.Grown(MaxWorldDistance).Contains(topLeft))
                pattern.Fail("it puts {} at ({}, {}); keep maps within {} pixels of (0, 0)", name, topLeft.X, topLeft.Y,
                             MaxWorldDistance);
            Add(file, topLeft, size);
            CheckCount(pattern, m_maps.size());
        }
        if (first == m_maps.size())
            return m_faults.Add(pattern.Describe("no file beside the world matches this pattern"), false);

        // Few patterns state a size, and then the multipliers are only a guess at it. The first map tells how good.
        WorldMap sample = m_maps[first];
        Measure(sample);
        for (std::size_t map = first; sample.Bounds != m_maps[first].Bounds && map < m_maps.size(); ++map)
            m_unmeasured.push_back(map);
    }

    void Measure(WorldMap& map) const { MeasureInWorld(map, m_options, m_sources.GetShared()); }

    const std::filesystem::path& m_file;
    Sources& m_sources;
    const ReadOptions& m_options;
    Element m_root;
    Faults m_faults;
    std::vector<WorldMap> m_maps;
    std::vector<std::size_t> m_unmeasured;  ///< In rising order.
    std::vector<std::string> m_names;       ///< Of the files beside the world.
    std::int64_t m_work = 0;
};

}  // namespace
}  // namespace rostrum::tiled

namespace rostrum {

TileWorld ReadTiledWorld(const std::filesystem::path& file, const ReadOptions& options) {
    std::vector<std::filesystem::path> oldFiles;  // kept until the end, since `file` may be one of them
    if (options.Files != nullptr) oldFiles.swap(*options.Files);
    const auto shared = std::make_shared<tiled::SharedFiles>();
    tiled::Sources sources(options, *shared);
    tiled::WorldReader reader(file, sources);

    const auto readMap = [shared](const WorldMap& map, const ReadOptions& mapOptions) {
        shared->StartMap();
        tiled::Sources mapSources(mapOptions, *shared);
        return tiled::ReadMap(map.File, mapSources);
    };
    TileWorld world(reader.Read(), readMap, options);
    WorldState::Of(world).Measurer = [shared, options](const WorldMap& map) {
        WorldMap measured = map;
        tiled::MeasureInWorld(measured, options, *shared);
        return measured.Overhang;
    };
    world.GetSettings().Custom = reader.ReadCustom();
    return world;
}

}  // namespace rostrum
