// The makers of the scenes' data. Catalogue.cpp gives the scenes their names and sizes.
#pragma once

#include <filesystem>

#include "Workload.h"
#include "support/Random.h"

namespace rostrum::bench {

using test::Random;

/// Where objects lie, unless a scene says otherwise.
inline constexpr Rect Field{{-800, -500}, {800, 500}};

/// Thrown when this machine lacks a scene's files. The scene is then skipped.
struct Unavailable {
    std::string Reason;
};
/// A file in the folder that ROSTRUM_DATA names.
std::filesystem::path FindData(const std::filesystem::path& name);

/// Textured discs in 16 colours. `hole` is the share of the radius that is left clear.
std::vector<Picture> MakeDiscs(int count, int side, double hole = 0);
/// A diagonal stick on a clear ground.
std::vector<Picture> MakeSticks(int count, int side);
/// Opaque, with detail at every scale.
Image MakeTerrain(int width, int height, Color color);
std::vector<Picture> ReadStickerArt();

/// Turned at random and scaled by 0.75 to 1.25.
Sprites Scatter(Random& random, int count, std::vector<Picture> pictures, const Rect& field = Field);
Workload MakeSmoke(Random& random, int count);
Workload MakeBlits(Random& random, int count);
Workload MakeWorld(Random& random, int count);
Workload MakeVideo(Random& random);

std::vector<Triangle> MakeTriangles(Random& random, int count, double minRadius, double maxRadius);
std::vector<Circle> MakeCircles(Random& random, int count, const Rect& field = Field);
std::vector<Line> MakeLines(Random& random, int count);
std::vector<Star> MakeStars(Random& random, int count, const Rect& field = Field);
std::vector<Curve> MakeCurves(Random& random, int count, const Rect& field = Field);
std::vector<Panel> MakePanels(Random& random, int count, const Rect& field = Field);
std::vector<Caption> MakeCaptions(Random& random, int count, const Rect& field = Field);
/// Throws Unavailable without it.
void RequireCaptionFont();
Workload MakePage(Random& random);
Workload MakeNumbers(Random& random);
Workload MakeBlurredScreen(Random& random, double sigma);
Workload MakeShadowedCards(Random& random);
Workload MakeHugeShape();
/// One unit is a degree.
Workload MakeCountries(Random& random, Vector2D position, double zoom);

enum class CardKind { Linear, Vertical, Radial, Bordered, RoundBordered, Clipped, Faded };
Workload MakeCards(Random& random, CardKind kind);
/// `side` must divide the frame's width and height.
Workload MakeHeatMap(Random& random, int side);
/// Opaque boxes a pixel wide, or translucent lines.
Workload MakeGridLines(Random& random, bool asLines);
/// What lies over a picture that fills the frame.
enum class TopLayer { Tint, TranslucentPicture, FadedPicture };
Workload MakeLayers(Random& random, TopLayer top);
Workload MakeSpritesApart(Random& random, bool opaque);
Workload MakeIcon(Random& random, int side);

struct Blob {
    int Segments = 0;
    double Roughness = 0;  ///< The depth of its deepest bay, as a share of its radius.
    bool Curved = true;
};
Contour MakeBlob(Random& random, Vector2D centre, double radius, const Blob& blob);
enum class ChartKind { Smooth, Walk, Noisy, Area };
Workload MakeLineChart(Random& random, ChartKind kind);
/// With a magnification of 1 it fits the frame.
Workload MakeCity(double degrees, double magnification, PathUse use);
Workload MakeRebuiltArt(Random& random);
/// Takes what MakeCountries gave.
Workload WithPathsRebuilt(Workload countries);

/// What the peers are given in place of a tile map.
enum class PeerMap {
    Chunks,  ///< The layers flattened into pictures of 512 px, scaled in advance if the camera only scrolls.
    Whole,   ///< One picture of it all, halved as often as the zoom allows.
    Tiles,   ///< Each tile as a sprite.
};

struct TileSetup {
    double Zoom = 1.3;
    Motion Movement = Motion::Drift;
    Filter Sampling = Filter::Nearest;
    MapOrientation Orientation = MapOrientation::Orthogonal;
    int Side = 512;  ///< In cells.
    int Layers = 3;  ///< The first is full and opaque. The others are 30 % and 10 % full, by turns.
    bool Parallax = false;
    bool Animated = false;
    PeerMap Peers = PeerMap::Chunks;
};
Workload MakeTiles(Random& random, const TileSetup& setup);

Workload MakeGame(Random& random, int sprites);
/// `rows` times `rows` copies of a model, on the same piece of ground however many they are.
Workload MakeHerd(Random& random, int rows);

/// Changes the kind of thing, the clip, the group or the blend mode on every call.
Workload MakeMixed(Random& random, int rounds);

}  // namespace rostrum::bench
