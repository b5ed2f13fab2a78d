#pragma once

#include <rostrum/render/Canvas.h>

#include <array>
#include <bit>
#include <optional>

#include "canvas/DrawList.h"

namespace rostrum {

/// How deep groups, and how deep clips, may be nested. Each level costs a renderer's thread a tile of memory.
inline constexpr int MaxNesting = 256;

/// `outer * inner`, for matrices whose bottom row is (0, 0, 1): less than half the arithmetic.
constexpr Matrix3x3 Compose(const Matrix3x3& outer, const Matrix3x3& inner) {
    return Matrix3x3::FromAxes(outer.TransformDirection(inner.GetXAxis()), outer.TransformDirection(inner.GetYAxis()),
                               outer * inner.GetOrigin());
}

/// Whether the axes stay level and upright, if perhaps swapped.
constexpr bool KeepsAxes(const Matrix3x3& m) {
    return (m(0, 1) == 0 && m(1, 0) == 0) || (m(0, 0) == 0 && m(1, 1) == 0);
}

/// The pixels that the clips so far let through.
struct ClipState {
    PixelBox Outer{};  ///< Holds all of them.
    PixelBox Inner{};  ///< Holds only ones that no clip touches. What stays inside it needs no clipping.
    std::uint32_t Innermost = NoIndex;
    int Depth = 0;

    /// Whether drawing within `pixels` has to be clipped.
    [[nodiscard]] bool Cuts(PixelBox pixels) const { return Innermost != NoIndex && !Inner.Contains(pixels); }
};

/// What Canvas::Push saves.
struct CanvasState {
    Matrix3x3 PixelFromLocal;
    /// Holds all that can be seen, in local coordinates. It culls a map's thousands of paths with four comparisons
    /// each. Under a transform, which may change with every call, it is not worth working out and holds everything.
    Rect LocalReach;
    ClipState Clips;
    ClipState ClipsOutsideViewport;
    BlendMode Blend = BlendMode::Over;
    bool Smooth = true;
    bool ScreenSpace = false;
    double Downward = -1;  ///< The local Y of a step down a picture that stands upright.
    Camera2D Camera;
    Viewport View;
};

enum class SavedBy : std::uint8_t { Push, Scope, Group };

/// The inside of a Canvas: its state, and the steps that all its drawing calls share. A call makes a Command with
/// NewCommand, gives it a shape with one of the Set functions, and if that is in sight, finishes it with Draw.
class Recorder {
public:
    DrawList List;
    CanvasState State;

    [[nodiscard]] static Recorder& Of(Canvas& canvas) { return *canvas.m_recorder; }
    /// What a canvas has recorded. Throws an Error while a group is open.
    [[nodiscard]] static const DrawList& GetFinishedList(const Canvas& canvas);

    void Resize(const Viewport& screen, int pixelWidth, int pixelHeight);
    void Clear(Color background);
    [[nodiscard]] const Viewport& GetScreen() const { return m_screen; }
    [[nodiscard]] const Matrix3x3& GetPixelFromScreen() const { return m_pixelFromScreen; }

    /// Works out State.PixelFromLocal afresh, with no transform.
    void ResetTransform();
    void Transform(const Matrix3x3& placement) {
        State.PixelFromLocal = Compose(State.PixelFromLocal, placement);
        State.LocalReach = Rect{}.Grown(MM::Infinity);
    }
    /// Returns the serial number by which Unwind finds the saved state.
    std::uint64_t Save(SavedBy by);
    void Unwind(std::uint64_t serial) noexcept;
    void Pop();
    void AddClip(Command shape, PixelBox inner);
    std::uint64_t StartGroup(CommandRole role, double opacity);
    void EndGroup();

    /// It lies just past the end of the list, and becomes part of it only when it is drawn.
    [[nodiscard, gnu::always_inline]] Command& NewCommand() {
        Command& command = *List.Commands.GetRoom(1);
        command = Command();
        command.Blend = State.Blend;
        command.Style = State.Smooth ? EdgeStyle::Smooth : EdgeStyle::Hard;
        return command;
    }

    /// Each returns false if the shape is out of sight. Their arguments are in local coordinates.
    bool SetPolygon(Command& command, std::span<const Vector2D> points) {
        return SetPolygon(command, points, State.PixelFromLocal);
    }
    bool SetPolygon(Command& command, std::span<const Vector2D> points, const Matrix3x3& pixelFromPoint);
    bool SetRect(Command& command, const Rect& rect);
    bool SetRoundedRect(Command& command, const Rect& rect, double radius);
    bool SetLine(Command& command, Vector2D from, Vector2D to, double width);
    bool SetCircle(Command& command, Vector2D centre, double radius);
    bool SetPath(Command& command, const Path& path, const Stroke* stroke);

    /// The same for a shape that touches only `pixels`. Sets the command's bounds and its clip.
    [[gnu::always_inline]] bool SetBounds(Command& command, PixelBox pixels) const {
        const PixelBox bounds = pixels.Intersection(State.Clips.Outer);
        command.Bounds = bounds;
        if (State.Clips.Cuts(pixels)) command.Clip = State.Clips.Innermost;
        return !bounds.IsEmpty();
    }

    /// The same for a circle, a bar or a turned image. Its formula may tinge any pixel of the blocks that it touches.
    [[gnu::always_inline]] bool SetSoftBounds(Command& command, PixelBox pixels) const {
        if (State.Clips.Cuts(pixels.Grown(BlockSide - 1))) command.Clip = State.Clips.Innermost;
        return SetBounds(command, pixels);
    }

    void Draw(Command& command, const Paint& paint) {
        if (const Color* color = std::get_if<Color>(&paint.GetSource())) [[likely]]
            return Draw(command, *color);
        DrawShaded(command, paint);
    }
    void Draw(Command& command, Color color) {
        // Drawing an opaque colour over is the same as copying it, which takes less arithmetic.
        if (color.A == 255 && command.Blend == BlendMode::Over) command.Blend = BlendMode::Copy;
        Finish(command, color);
    }

    /// Adds the command to the list. `color` is its paint, or its texture's tint.
    [[gnu::always_inline]] void Finish(Command& command, Color color) {
        if (color.A == 0 && command.Blend != BlendMode::Copy) return;
        command.Color = color.ToPixel();
        command.MayHide = command.Blend == BlendMode::Copy || (command.Blend == BlendMode::Over && color.A == 255);
        List.Commands.Keep(1);
    }

    /// `pixelFromTexel` places the picture's texels, counted from its top left.
    void DrawTextured(Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel, Filter filter,
                      Extend beyond, Color tint);
    /// The local Y of a step down a picture that stands upright.
    [[nodiscard]] double GetDownward() const { return State.Downward; }

    /// Records a command for triangles that lie within `pixels`, and returns false if those are out of sight.
    /// AddTriangles then gives it its draws.
    bool StartTriangles(const Rect& pixels, bool hasDepth);
    void AddTriangles(TriangleDraw draw, const Texture& texture, Filter filter, Extend beyond);

    /// Keeps a texture's present picture alive until Clear, and has its levels up to `level` prepared.
    /// Returns its place in List.Textures.
    [[gnu::always_inline]] std::uint32_t Use(const Texture& texture, int level) {
        const std::shared_ptr<TextureData>& picture = texture.GetData();
        std::uint32_t& place = m_recentTextures[GetRecentSlot(*picture)];
        if (place >= List.Textures.size() || List.Textures[place].Picture != picture) [[unlikely]]
            place = AddTexture(picture);
        List.Textures[place].DeepestLevel = std::max(List.Textures[place].DeepestLevel, level);
        return place;
    }

    /// Adds a stamp that is in sight and inside State.Clips.Inner. Only the frame cuts it down, so in a clipped group
    /// it could otherwise reach tiles that the group does not. Those that follow one another share a command.
    /// `tint` is the bytes of a Color.
    [[gnu::always_inline]] void AddStamp(const Texture& texture, int left, int top, std::uint32_t tint) {
        const TextureData& picture = *texture.GetData();
        std::uint32_t& style = m_recentStampStyles[GetRecentSlot(picture)];
        if (style >= List.StampStyles.GetSize() || List.StampStyles[style].Picture != &picture.AsStamp ||
            List.StampStyles[style].TintAsGiven != tint) [[unlikely]]
            style = AddStampStyle(texture, std::bit_cast<Color>(tint));
        if (List.Commands.GetSize() != m_stampsEnd || List.Commands[m_stampsEnd - 1].Detail == StampsPerCommand)
            [[unlikely]]
            StartStamps();
        ++List.Commands[m_stampsEnd - 1].Detail;
        List.Stamps.Add({left, top, style});
    }

    /// An empty path that keeps its memory, for shapes that are drawn as one.
    Path& GetScratchPath() {
        m_scratchPath.Clear();
        return m_scratchPath;
    }

private:
    struct SavedState {
        CanvasState State;
        SavedBy By;
        std::uint64_t Serial;
    };

    struct OpenGroup {
        std::size_t FirstCommand;
        std::size_t SavedStates;
        double Opacity;
    };

    /// Few enough that threads can share a frame out by its commands.
    static constexpr int StampsPerCommand = 64;
    static constexpr std::size_t NoStamps = ~std::size_t{0};

    /// What is known of recent pictures is kept by a hash of their address.
    static constexpr int RecentBits = 10;
    using RecentPlaces = std::array<std::uint32_t, 1 << RecentBits>;
    static std::size_t GetRecentSlot(const TextureData& picture) {
        return reinterpret_cast<std::uintptr_t>(&picture) * std::uint64_t{0x9E3779B97F4A7C15} >> (64 - RecentBits);
    }

    std::uint32_t AddStampStyle(const Texture& texture, Color tint);
    void StartStamps();
    void DrawShaded(Command& command, const Paint& paint);
    void DrawGradient(Command& command, ShadingKind kind, const Matrix3x3& localFromGradient, const ColorRamp& ramp,
                      Extend beyond);
    std::uint32_t AddTexture(const std::shared_ptr<TextureData>& picture);
    /// Whether it is in sight, or nothing if the formula cannot draw it.
    std::optional<bool> TrySetBar(Command& command, Vector2D from, Vector2D to, double width, double radius);
    bool SetFarPolygon(Command& command, std::span<const Vector2D> points, const Matrix3x3& pixelFromPoint);
    void SetOutline(Command& command, OutlineSource source);

    Viewport m_screen;
    Matrix3x3 m_pixelFromScreen;
    std::vector<SavedState> m_saved;
    std::uint64_t m_nextSerial = 0;
    std::vector<OpenGroup> m_groups;
    RecentPlaces m_recentTextures{};     ///< In List.Textures.
    RecentPlaces m_recentStampStyles{};  ///< In List.StampStyles.
    std::size_t m_stampsEnd = NoStamps;  ///< The number of commands, just after the latest stamps were started.
    Path m_scratchPath;
    std::vector<Vector2D> m_farPixels, m_farScratch;
};

/// `pixels` narrowed to whole subpixels, with anything beyond FixedReach moved in to it. It must hold no NaN.
inline FixedBox ToFixedBox(const Rect& pixels) {
    const auto narrow = [](Vector2D p) {
        return ToFixed(
            {std::min(std::max(p.X, -FixedReach), FixedReach), std::min(std::max(p.Y, -FixedReach), FixedReach)});
    };
    return {narrow(pixels.Min), narrow(pixels.Max)};
}

}  // namespace rostrum
