#include "Catalogue.h"

#include "core/Fail.h"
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
        {"sprites-few", 4, [](Random& r) { return DiscSprites(r, 500); }},
        {"sprites-crowd", 20, [](Random& r) { return DiscSprites(r, 10'000); }},
        {"sprites-art", 3, [](Random& r) { return Workload{{Scatter(r, 2000, ReadStickerArt())}}; }},
        {"smoke", 3, [](Random& r) { return MakeSmoke(r, 2000); }},
        {"blits", 5, [](Random& r) { return MakeBlits(r, 50'000); }},
        {"world", 5, [](Random& r) { return MakeWorld(r, 1'000'000); }},
        {"tiles-flat", 1, Tiles({.Zoom = 2, .Movement = Motion::Scroll})},
        {"tiles-rotated", 2, Tiles({})},
        {"tiles-far", 6, Tiles({.Zoom = 0.2})},
        {"triangles", 4, [](Random& r) { return Workload{{MakeTriangles(r, 100'000, 3, 12)}}; }},
        {"circles", 4, [](Random& r) { return Workload{{MakeCircles(r, 20'000)}}; }},
        {"lines", 3, [](Random& r) { return Workload{{MakeLines(r, 20'000)}}; }},
        {"stars", 2, [](Random& r) { return Workload{{MakeStars(r, 5000)}}; }},
        {"map-world", 3, WholeWorld},
        {"map-close", 1.5, Scandinavia},
        {"curves", 2, [](Random& r) { return Workload{{MakeCurves(r, 5000)}}; }},
        {"gradients", 2, [](Random& r) { return Workload{{MakePanels(r, 2000)}}; }},
        {"text", 2, [](Random& r) { return Workload{{MakeCaptions(r, 2000)}}; }},
        {"game", 3, [](Random& r) { return MakeGame(r, 1000); }},
        {"mesh", 2, [](Random& r) { return MakeHerd(r, 10); }},
    };
}

/// What interfaces, charts and games are mostly made of.
std::vector<Recipe> ListEverydayScenes() {
    return {
        {"text-page", 2, MakePage},
        {"text-numbers", 1.5, MakeNumbers},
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

}  // namespace

std::vector<Recipe> SelectScenes(std::span<const std::string> names) {
    const std::pair<std::string, std::vector<Recipe>> sets[] = {{"main", ListMainScenes()},
                                                                {"everyday", ListEverydayScenes()},
                                                                {"extra", ListExtraScenes()},
                                                                {"wide", ListWideScenes()}};
    std::vector<Recipe> selected;
    for (const std::string& name : names) {
        const std::size_t countBefore = selected.size();
        std::string known;
        for (const auto& [setName, recipes] : sets) {
            known += (known.empty() ? "" : "; ") + setName + ":";
            for (const Recipe& recipe : recipes) {
                known += " " + recipe.Name;
                if (name == setName || name == recipe.Name) selected.push_back(recipe);
            }
        }
        if (selected.size() == countBefore) Fail("there is no scene \"{}\"; choose from {}", name, known);
    }
    return selected;
}

}  // namespace rostrum::bench
