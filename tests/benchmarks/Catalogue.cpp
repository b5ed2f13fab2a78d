#include "Catalogue.h"

#include <fnmatch.h>

#include "core/Fail.h"
#include "scenes/Matrix.h"
#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

Workload DiscSprites(Random& random, int count) { return {{Scatter(random, count, MakeDiscs(16, 64))}}; }
Workload WholeWorld(Random& random) { return MakeCountries(random, {0, 0}, 5); }
Workload Scandinavia(Random& random) { return MakeCountries(random, {10, 60}, 120); }

/// The same view with another number of pixels.
Workload Resized(Workload workload, int width, int height) {
    workload.Zoom *= static_cast<double>(width) / workload.Screen.Width;
    workload.Screen = {width, height};
    return workload;
}

Workload Moved(Workload workload, Motion movement) {
    workload.Movement = movement;
    return workload;
}

std::function<Workload(Random&)> Tiles(const TileSetup& setup) {
    return [setup](Random& random) { return MakeTiles(random, setup); };
}

std::vector<Recipe> ListMainScenes() {
    return {
        {"sprites-few", 5, [](Random& r) { return DiscSprites(r, 500); }},
        {"sprites-crowd", 30, [](Random& r) { return DiscSprites(r, 10'000); }},
        {"sprites-art", 30, [](Random& r) { return Workload{{Scatter(r, 2000, ReadStickerArt())}}; }},
        {"smoke", 4, [](Random& r) { return MakeSmoke(r, 2000); }},
        {"blits", 5, [](Random& r) { return MakeBlits(r, 50'000); }},
        {"world", 5, [](Random& r) { return MakeWorld(r, 1'000'000); }},
        {"tiles-flat", 1, Tiles({.Zoom = 2, .Movement = Motion::Scroll})},
        {"tiles-rotated", 2.5, Tiles({})},
        {"tiles-far", 7, Tiles({.Zoom = 0.2})},
        {"triangles", 4, [](Random& r) { return Workload{{MakeTriangles(r, 100'000, 3, 12)}}; }},
        {"circles", 6, [](Random& r) { return Workload{{MakeCircles(r, 20'000)}}; }},
        {"lines", 3, [](Random& r) { return Workload{{MakeLines(r, 20'000)}}; }},
        {"stars", 3, [](Random& r) { return Workload{{MakeStars(r, 5000)}}; }},
        {"map-world", 4, WholeWorld},
        {"map-close", 2, Scandinavia},
        {"curves", 3, [](Random& r) { return Workload{{MakeCurves(r, 5000)}}; }},
        {"gradients", 3, [](Random& r) { return Workload{{MakePanels(r, 2000)}}; }},
        {"text", 3, [](Random& r) { return Workload{{MakeCaptions(r, 2000)}}; }},
        {"game", 6, [](Random& r) { return MakeGame(r, 1000); }},
        {"mesh", 6, [](Random& r) { return MakeHerd(r, 10); }},
    };
}

/// What interfaces, charts and games are mostly made of.
std::vector<Recipe> ListEverydayScenes() {
    return {
        {"text-page", 2, MakePage},
        {"text-numbers", 1.5, MakeNumbers},
        {"cards-linear", 2, [](Random& r) { return MakeCards(r, CardKind::Linear); }},
        {"cards-vertical", 2, [](Random& r) { return MakeCards(r, CardKind::Vertical); }},
        {"cards-radial", 2, [](Random& r) { return MakeCards(r, CardKind::Radial); }},
        {"cards-bordered", 2, [](Random& r) { return MakeCards(r, CardKind::Bordered); }},
        {"cards-round-bordered", 2, [](Random& r) { return MakeCards(r, CardKind::RoundBordered); }},
        {"cards-clipped", 2, [](Random& r) { return MakeCards(r, CardKind::Clipped); }},
        {"cards-faded", 2, [](Random& r) { return MakeCards(r, CardKind::Faded); }},
        {"heat-2", 1, [](Random& r) { return MakeHeatMap(r, 2); }},
        {"heat-5", 1, [](Random& r) { return MakeHeatMap(r, 5); }},
        {"heat-12", 1, [](Random& r) { return MakeHeatMap(r, 12); }},
        {"heat-30", 1, [](Random& r) { return MakeHeatMap(r, 30); }},
        {"grid-boxes", 1, [](Random& r) { return MakeGridLines(r, false); }},
        {"grid-lines", 1, [](Random& r) { return MakeGridLines(r, true); }},
        {"overlay-tint", 1, [](Random& r) { return MakeLayers(r, TopLayer::Tint); }},
        {"overlay-picture", 1, [](Random& r) { return MakeLayers(r, TopLayer::TranslucentPicture); }},
        {"cross-fade", 1, [](Random& r) { return MakeLayers(r, TopLayer::FadedPicture); }},
        {"apart-discs", 1.2, [](Random& r) { return MakeSpritesApart(r, false); }},
        {"apart-opaque", 1.2, [](Random& r) { return MakeSpritesApart(r, true); }},
        {"chart-smooth", 2.5, [](Random& r) { return MakeLineChart(r, ChartKind::Smooth); }},
        {"chart-walk", 2.5, [](Random& r) { return MakeLineChart(r, ChartKind::Walk); }},
        {"chart-noisy", 2.5, [](Random& r) { return MakeLineChart(r, ChartKind::Noisy); }},
        {"chart-area", 2.5, [](Random& r) { return MakeLineChart(r, ChartKind::Area); }},
        {"icon-16", 1, [](Random& r) { return MakeIcon(r, 16); }},
        {"icon-64", 1, [](Random& r) { return MakeIcon(r, 64); }},
        {"city", 3, [](Random&) { return MakeCity(0, 1, PathUse::Outlined); }},
        {"city-turned", 3, [](Random&) { return MakeCity(30, 1.5, PathUse::Outlined); }},
        {"city-8x", 3, [](Random&) { return MakeCity(0, 8, PathUse::Outlined); }},
        {"rebuilt-art", 2, [](Random& r) { return MakeRebuiltArt(r); }},
        {"rebuilt-city", 2, [](Random&) { return MakeCity(0, 8, PathUse::Rebuilt); }},
        {"rebuilt-map", 2, [](Random& r) { return WithPathsRebuilt(MakeCountries(r, {10, 50}, 40)); }},
        {"blur-4", 2, [](Random& r) { return MakeBlurredScreen(r, 4); }},
        {"blur-32", 2, [](Random& r) { return MakeBlurredScreen(r, 32); }},
        {"shadows", 2, MakeShadowedCards},
    };
}

/// Main scenes with the peers prepared in other ways.
std::vector<Recipe> ListExtraScenes() {
    return {
        {"tiles-rotated-one-image", 0, Tiles({.Peers = PeerMap::Whole})},
        {"tiles-far-one-image", 0, Tiles({.Zoom = 0.2, .Peers = PeerMap::Whole})},
        {"tiles-flat-by-tile", 0, Tiles({.Zoom = 2, .Movement = Motion::Scroll, .Peers = PeerMap::Tiles})},
        {"tiles-rotated-by-tile", 0, Tiles({.Peers = PeerMap::Tiles})},
        {"tiles-far-by-tile", 0, Tiles({.Zoom = 0.2, .Peers = PeerMap::Tiles})},
    };
}

/// A search for cliffs: none of these may be slower than a peer.
std::vector<Recipe> ListWideScenes() {
    return {
        {"sprites-large", 1, [](Random& r) { return Workload{{Scatter(r, 12, MakeDiscs(4, 2048))}}; }},
        {"sprites-atlas", 1, [](Random& r) { return Workload{{Scatter(r, 4096, MakeDiscs(4096, 64))}}; }},
        {"sprites-thin", 1, [](Random& r) { return Workload{{Scatter(r, 2000, MakeSticks(16, 128))}}; }},
        {"sprites-holed", 1, [](Random& r) { return Workload{{Scatter(r, 2000, MakeDiscs(16, 128, 0.9))}}; }},
        {"video", 1, MakeVideo},

        {"empty", 1, [](Random&) { return Workload{}; }},
        {"huge-shape", 1, [](Random&) { return MakeHugeShape(); }},
        {"tiny-shapes", 1, [](Random& r) { return Workload{{MakeTriangles(r, 1'000'000, 0.3, 1.5)}}; }},
        {"sprites-180p", 1, [](Random& r) { return Resized(DiscSprites(r, 500), 320, 180); }},
        {"stars-180p", 1, [](Random& r) { return Resized({{MakeStars(r, 5000)}}, 320, 180); }},
        {"sprites-4k", 1, [](Random& r) { return Resized(DiscSprites(r, 500), 3840, 2160); }},
        {"stars-4k", 1, [](Random& r) { return Resized({{MakeStars(r, 5000)}}, 3840, 2160); }},
        {"sprites-16k", 1, [](Random& r) { return Resized(DiscSprites(r, 500), 16'000, 9000); }},
        {"map-16k", 1, [](Random& r) { return Resized(WholeWorld(r), 16'000, 9000); }},

        {"mixed", 1, [](Random& r) { return MakeMixed(r, 500); }},

        {"tiles-linear", 1, Tiles({.Sampling = Filter::Linear})},
        {"tiles-sharp", 1, Tiles({.Sampling = Filter::Sharp})},
        {"tiles-isometric", 1, Tiles({.Orientation = MapOrientation::Isometric})},
        {"tiles-hexagonal", 1, Tiles({.Orientation = MapOrientation::Hexagonal})},
        {"tiles-ten-layers", 1, Tiles({.Layers = 10})},
        {"tiles-parallax", 1, Tiles({.Parallax = true})},
        {"tiles-animated", 1, Tiles({.Animated = true})},

        {"tiles-zooms", 1, Tiles({.Movement = Motion::SuddenZooms})},
        {"tiles-teleports", 1, Tiles({.Movement = Motion::Teleports})},
        {"map-zooms", 1, [](Random& r) { return Moved(Scandinavia(r), Motion::SuddenZooms); }},
        {"map-teleports", 1, [](Random& r) { return Moved(Scandinavia(r), Motion::Teleports); }},
        {"world-teleports", 1, [](Random& r) { return Moved(MakeWorld(r, 1'000'000), Motion::Teleports); }},
        {"text-zooms", 1, [](Random& r) { return Moved({{MakeCaptions(r, 2000)}}, Motion::SuddenZooms); }},

        {"sprites-x10", 1, [](Random& r) { return DiscSprites(r, 100'000); }},
        {"smoke-x10", 1, [](Random& r) { return MakeSmoke(r, 20'000); }},
        {"blits-x10", 1, [](Random& r) { return MakeBlits(r, 500'000); }},
        {"world-x10", 1, [](Random& r) { return MakeWorld(r, 10'000'000); }},
        {"tiles-x10", 1, Tiles({.Side = 1620})},
        {"triangles-x10", 1, [](Random& r) { return Workload{{MakeTriangles(r, 1'000'000, 3, 12)}}; }},
        {"circles-x10", 1, [](Random& r) { return Workload{{MakeCircles(r, 200'000)}}; }},
        {"lines-x10", 1, [](Random& r) { return Workload{{MakeLines(r, 200'000)}}; }},
        {"stars-x10", 1, [](Random& r) { return Workload{{MakeStars(r, 50'000)}}; }},
        {"curves-x10", 1, [](Random& r) { return Workload{{MakeCurves(r, 50'000)}}; }},
        {"gradients-x10", 1, [](Random& r) { return Workload{{MakePanels(r, 20'000)}}; }},
        {"text-x10", 1, [](Random& r) { return Workload{{MakeCaptions(r, 20'000)}}; }},
        {"game-x10", 1, [](Random& r) { return MakeGame(r, 10'000); }},
        {"mesh-x10", 1, [](Random& r) { return MakeHerd(r, 32); }},
        {"mixed-x10", 1, [](Random& r) { return MakeMixed(r, 5000); }},
    };
}

/// The name of a cell of the matrix may be cut short at either of its dots.
bool Matches(const std::string& pattern, const Recipe& recipe) {
    const std::string wholeOrCut[] = {pattern, pattern + ".*"};
    return std::ranges::any_of(
        wholeOrCut, [&](const std::string& form) { return fnmatch(form.c_str(), recipe.Name.c_str(), 0) == 0; });
}

}  // namespace

std::vector<Recipe> SelectScenes(std::span<const std::string> names) {
    const std::pair<std::string, std::vector<Recipe>> sets[] = {{"main", ListMainScenes()},
                                                                {"everyday", ListEverydayScenes()},
                                                                {"matrix", ListMatrix()},
                                                                {"extra", ListExtraScenes()},
                                                                {"wide", ListWideScenes()}};
    std::vector<Recipe> selected;
    for (const std::string& name : names) {
        const std::size_t countBefore = selected.size();
        std::string known;
        for (const auto& [setName, recipes] : sets) {
            known += (known.empty() ? "" : "; ") + setName + ":";
            for (const Recipe& recipe : recipes) {
                if (recipe.Row.empty())
                    known += " " + recipe.Name;
                else if (recipe.Name.ends_with(".solid.8"))
                    known += fmt::format(" {}", recipe.Name.substr(0, recipe.Name.find('.')));
                if (name == setName || Matches(name, recipe)) selected.emplace_back(recipe).Set = setName;
            }
        }
        if (selected.size() == countBefore) Fail("there is no scene \"{}\"; choose from {}", name, known);
    }
    return selected;
}

}  // namespace rostrum::bench
