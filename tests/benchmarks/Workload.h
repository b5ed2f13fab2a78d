// A benchmark scene as plain data, which every renderer draws in its own best way.
#pragma once

#include <rostrum/camera/Camera2D.h>
#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Texture.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/tilemap/TileMap.h>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "Figures.h"

namespace rostrum::bench {

struct Sprite {
    int PictureIndex = 0;
    Matrix3x3 Placement;  ///< As for Canvas::DrawImage.
};

struct Sprites {
    std::vector<Picture> Pictures;
    std::vector<Sprite> Items;
    Filter Sampling = Filter::Linear;
    double Opacity = 1;
    bool Blits = false;  ///< The camera keeps every sprite at 1:1 and on whole pixels.
};

/// Sprites of which few are in view, so that a renderer needs a spatial index.
struct World {
    Sprites Content;
};

/// One sprite whose texels are replaced on every frame, by each of the pictures in turn.
struct Video {
    std::vector<Picture> Pictures;
    Matrix3x3 Placement;
};

template <std::size_t Corners>
struct Polygon {
    std::array<Vector2D, Corners> Points;
    Color Fill;
};
using Triangle = Polygon<3>;
using Star = Polygon<10>;

struct Circle {
    Vector2D Centre;
    double Radius = 0;
    Color Fill;
};

struct Line {
    Vector2D From;
    Vector2D To;
    double Width = 0;
    Color Fill;
};

/// A cubic Bézier curve, stroked with round joins and caps.
struct Curve {
    std::array<Vector2D, 4> Points;
    double Width = 0;
    Color Fill;
};

/// Outlines and their holes, filled by the even-odd rule.
struct Area {
    std::vector<std::vector<Vector2D>> Rings;
    Color Fill;
    std::vector<std::size_t> PieceStarts = {0};  ///< The first ring of each outline, which its holes follow.
};

/// A rounded rectangle with a gradient: from corner to corner, or from its centre to its corners.
struct Panel {
    Rect Box;
    double CornerRadius = 0;
    bool Radial = false;
    Color Start;
    Color End;
};

struct Caption {
    std::string Text;
    Matrix3x3 Placement;  ///< Of the baseline's left end, for text that is CaptionSize high.
    Color Fill;
};
inline constexpr double CaptionSize = 16;
inline constexpr const char* CaptionFont = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

/// Upright ASCII text in the captions' font, which no camera moves.
struct ScreenText {
    static constexpr double Size = 13;

    struct Row {
        std::string Text;
        Vector2D Start;  ///< The baseline's left end, in the frame's pixels.
        Color Fill;
    };
    std::vector<Row> Rows = {};
    bool Changes = false;  ///< Each row shows a new number on every frame, in place of its text.

    /// Six digits.
    [[nodiscard]] static std::string GetNumber(std::size_t row, int frame);
};

/// A picture that fills the frame, blurred. Its outermost pixels go on beyond the frame's edge.
struct BlurredScreen {
    Picture Content;
    double Sigma = 0;  ///< In pixels.
};

/// Rounded rectangles, each over its own shadow. All is in the frame's pixels, and no camera moves it.
struct ShadowedCards {
    static constexpr double CornerRadius = 8;
    static constexpr double Sigma = 4;
    static constexpr Vector2D Offset{0, 3};
    static constexpr Color Tint{0, 0, 0, 160};

    struct Card {
        Rect Box;
        Color Fill;
    };
    std::vector<Card> Items;
};

/// Only Rostrum has tile maps. Each run makes its own, so that it starts with empty caches.
struct Map {
    std::function<TileMap()> Make;
    Filter Sampling = Filter::Nearest;
};
inline constexpr int FramesPerSecond = 60;

/// Copies of one textured model in the default light, seen by a camera of their own.
struct Herd {
    MeshPart Model;
    Picture Skin;
    std::vector<Matrix4x4> Placements;

    [[nodiscard]] static Camera3D GetCamera(int frame);
};

struct Group;
struct Flipbook;

/// Things of one kind, drawn in order.
using Batch =
    std::variant<Sprites, World, Video, std::vector<Triangle>, std::vector<Star>, std::vector<Circle>,
                 std::vector<Line>, std::vector<Curve>, std::vector<Area>, std::vector<Panel>, std::vector<Caption>,
                 std::vector<Swatch>, Figures, ScreenText, BlurredScreen, ShadowedCards, Map, Herd, Group, Flipbook>;

/// Batches that are drawn in another state.
struct Group {
    std::vector<Batch> Content;
    BlendMode Blend = BlendMode::Over;
    std::optional<Region> Clip = {};  ///< In the frame's pixels.
    double Opacity = 1;               ///< Below 1, the content is faded as one picture. That needs a clip.
    double Parallax = 1;              ///< The share of the camera's position that the content follows.
    bool Overlay = false;             ///< Seen by a camera at rest, as a HUD is.
};

/// Shows one page at a time.
struct Flipbook {
    static constexpr int FramesPerPage = 6;
    std::vector<Batch> Pages;
};

enum class Motion {
    Drift,        ///< Moves, turns and zooms a little.
    Still,        ///< Stays where it starts.
    Scroll,       ///< Moves by whole pixels.
    SuddenZooms,  ///< Drifts, and every few frames jumps to another zoom.
    Teleports,    ///< Drifts, and every few frames jumps to another place.
};

inline constexpr Color Background = colors::Slate;

struct Workload {
    std::vector<Batch> Batches;
    /// The same picture, prepared for renderers that lack one of the batches' kinds. If empty, they draw the batches.
    std::vector<Batch> PeerBatches = {};
    Viewport Screen{1920, 1080};
    Vector2D Position = {};  ///< These three are where the camera starts.
    double Degrees = 17;
    double Zoom = 1.3;
    Motion Movement = Motion::Drift;
    Rect Range = {};       ///< Where teleports land.
    double Leeway = 0;     ///< Adds to the renderers' tolerances, where the peers leave seams.
    bool Covered = false;  ///< The batches hide all of the background, so peers need not clear.
    bool Renews = false;   ///< Each frame is drawn by a new renderer.
    double TurnMs = 80;    ///< How long each renderer draws before the next one's turn.

    /// The motion swings about the start, so renderers that are given different numbers of frames do the same work.
    [[nodiscard]] Camera2D GetCamera(int frame) const;
};

}  // namespace rostrum::bench
