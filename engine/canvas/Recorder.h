// Recording is the first stage of a frame. It runs on the caller's thread, and paints nothing.
//
// Every drawing call takes the same three phases. Here is FillCircle({0, 0}, 10, red) at zoom 2 on 800 x 600 pixels:
//
//     1. StartCommand    a blank Command past the end of the draw list, with the present blend mode
//     2. a shape         through the camera: a Circle of radius 20 px at (400, 300). SetBounds finds it in sight.
//     3. a paint         red. CommitCommand makes the command part of the list.
//
// A shape that is out of sight stops in phase 2, and the next call writes over its command. The calls are filed by
// subject, each with its recording: Shapes, Paths, Images, Triangles, Paints, Gradients, Clips, Groups, Effects and
// State.
#pragma once

#include <rostrum/render/Canvas.h>

#include <array>

#include "canvas/EffectPass.h"
#include "canvas/Transforms.h"

namespace rostrum {

/// How deep groups, and how deep clips, may be nested. Each level costs a renderer's thread a tile of memory.
inline constexpr int MaxNesting = 256;

/// The pixels that the clips so far let through.
struct ClipState {
    PixelBox Outer{};                   ///< Holds all of them.
    PixelBox Inner{};                   ///< Holds only ones that no clip touches. What stays inside needs no clipping.
    std::uint32_t Innermost = NoIndex;  ///< The latest clip's command, which names the one before it.
    int Depth = 0;

    /// No clip but a frame. What lies outside that is never shown, so nothing needs clipping to it.
    [[nodiscard]] static ClipState OfFrame(PixelBox frame) {
        constexpr int Beyond = 2 * static_cast<int>(FixedRange);
        return {.Outer = frame, .Inner = {-Beyond, -Beyond, Beyond, Beyond}};
    }

    /// Whether drawing within `pixels` has to be clipped.
    [[nodiscard]] bool Cuts(PixelBox pixels) const { return Innermost != NoIndex && !Inner.Contains(pixels); }
};

/// What Canvas::Push saves.
struct CanvasState {
    Matrix3x3 PixelFromLocal;
    /// Holds all that can be seen, in local coordinates. It culls a map's thousands of paths with four comparisons
    /// each. Under a transform, which may change with every call, it is not worth working out and holds everything.
    Rect LocalView;
    ClipState Clips;
    ClipState ClipsOutsideViewport;  ///< What SetViewport goes back to: the clips at the time of the latest save.
    BlendMode Blend = BlendMode::Over;
    bool Smooth = true;
    bool PixelArt = false;
    bool ScreenSpace = false;
    bool FromViewport = false;  ///< Screen space starts at the viewport's corner, and has its scale.
    double Downward = -1;       ///< The local Y of a step down a picture that stands upright.
    int GroupDepth = 0;
    double EnclosingBlur = 0;  ///< The deviation, in pixels, by which effect passes will blur what is drawn now.
    std::optional<Rect> ViewOutsidePass;  ///< In an effect pass, what the viewport covered of the screen at its start.
    Camera2D Camera;
    Viewport View;
};

enum class SavedBy : std::uint8_t { Push, Scope, Group };

/// What EndGroup has to know of the BeginGroup that it matches.
struct OpenGroup {
    std::size_t FirstCommand = 0;
    std::size_t FirstBlit = 0;
    double Opacity = 1;
    std::uint32_t Recoloring = NoIndex;  ///< In DrawList::Recolorings.
    std::optional<std::size_t> Pass;     ///< In Recorder::Passes, if it is an effect pass.
    bool IsInner = false;                ///< One call opened it and the group round it, so one EndGroup ends both.
};

struct SavedState {
    CanvasState State;
    SavedBy By;
    std::uint64_t Serial;  ///< It rises from one save to the next, so a Canvas::Scope can tell if its own is gone.
    OpenGroup Group = {};  ///< Only if a group saved it.
};

/// A direct-mapped cache from a picture to an index. An entry may be stale or another picture's, so check what it
/// names.
class RecentPictures {
public:
    [[nodiscard]] std::uint32_t& operator[](const TextureData& picture) {
        constexpr std::uint64_t GoldenRatio = 0x9E3779B97F4A7C15;  // Fibonacci hashing
        return m_indices[reinterpret_cast<std::uintptr_t>(&picture) * GoldenRatio >> (64 - Bits)];
    }

private:
    static constexpr int Bits = 10;
    std::array<std::uint32_t, 1 << Bits> m_indices{};
};

/// The inside of a Canvas: its draw list, its state, and the phases that all drawing calls share.
class Recorder {
public:
    DrawList List;
    CanvasState State;
    std::vector<SavedState> Saved;
    Viewport Screen;
    PixelBox Frame{};
    std::optional<Region> Band;  ///< The rows of tiles to render, if not all.
    bool IsOnScreen = false;
    Matrix3x3 PixelFromScreen;
    /// The first PassCount are this frame's, each after the pass that it lies in. The rest are kept for their memory.
    std::vector<std::unique_ptr<EffectPass>> Passes;
    std::size_t PassCount = 0;
    RecentPictures RecentBlitStyles;     ///< In List.BlitStyles.
    std::vector<Vector2D> FarPoints[2];  ///< Scratch memory for cutting a polygon that reaches beyond FixedRange.

    [[nodiscard]] static Recorder& Of(Canvas& canvas) { return *canvas.m_recorder; }
    /// What a canvas has recorded. Throws an Error while a group is open.
    [[nodiscard]] static const DrawList& GetFinishedList(const Canvas& canvas);

    [[nodiscard]] static std::span<const std::unique_ptr<EffectPass>> GetPasses(const Canvas& canvas) {
        return std::span(canvas.m_recorder->Passes).first(canvas.m_recorder->PassCount);
    }

    /// Works out State.PixelFromLocal afresh, with no transform.
    void ResetTransform();
    /// Puts the state on top of Saved, and returns its serial number.
    std::uint64_t Save(SavedBy by);
    /// Takes the state back from the top of Saved.
    void Restore();

    /// Phase 1. The command lies just past the end of the list, until CommitCommand.
    [[nodiscard, gnu::always_inline]] Command& StartCommand() {
        Command& command = *List.Commands.Prepare(1);
        command = Command();
        command.Blend = State.Blend;
        command.Style = State.Smooth ? EdgeStyle::Smooth : EdgeStyle::Hard;
        return command;
    }

    /// Ends phase 2, for a shape that touches only `pixels`: sets the command's bounds and its clip.
    /// Returns false if the shape is out of sight.
    [[gnu::always_inline]] bool SetBounds(Command& command, PixelBox pixels) const {
        const PixelBox bounds = pixels.Intersection(State.Clips.Outer);
        if (bounds.IsEmpty()) return false;
        command.PackedBounds = bounds.As<std::uint16_t>();
        if (State.Clips.Cuts(pixels)) command.Clip = State.Clips.Innermost;
        return true;
    }

    /// SetBounds for an upright box, which is itself cut down to its bounds. A clip on whole pixels then costs nothing.
    [[gnu::always_inline]] bool SetBoxBounds(Command& command, PixelBox pixels) const {
        return SetBounds(command, pixels.Intersection(State.Clips.Outer));
    }

    /// SetBounds for a shape that is drawn by a formula, which may tinge pixels just outside `pixels`.
    [[gnu::always_inline]] bool SetFormulaBounds(Command& command, PixelBox pixels) const {
        if (State.Clips.Cuts(pixels.Grown(FormulaOverreach))) command.Clip = State.Clips.Innermost;
        return SetBounds(command, pixels);
    }

    /// Ends phase 3: adds the command to the list. `color` is its paint, or its texture's tint.
    [[gnu::always_inline]] void CommitCommand(Command& command, Color color) {
        if (color.A == 0 && ClearChangesNothing(command.Blend)) return;
        command.Color = color.ToPixel();
        command.MayOcclude = Hides(command.Blend, color.A == 255);
        List.Commands.Commit(1);
    }

    /// Keeps a texture's present picture alive until Clear, and has its mip levels down to `level` prepared.
    /// Returns its index in List.Textures.
    [[gnu::always_inline]] std::uint32_t UseTexture(const Texture& texture, int level) {
        ROSTRUM_ASSERT(!texture.IsEmpty());
        const std::shared_ptr<TextureData>& picture = texture.GetData();
        std::uint32_t& index = m_recentTextures[*picture];
        if (index >= List.Textures.size() || List.Textures[index].Picture != picture) [[unlikely]]
            index = AddTexture(picture);
        List.Textures[index].DeepestLevel = std::max(List.Textures[index].DeepestLevel, level);
        return index;
    }

    /// An empty path that keeps its memory, for shapes that are drawn as one.
    Path& GetScratchPath() {
        m_scratchPath.Clear();
        return m_scratchPath;
    }

private:
    std::uint32_t AddTexture(const std::shared_ptr<TextureData>& picture);

    RecentPictures m_recentTextures;  ///< In List.Textures.
    Path m_scratchPath;
    std::uint64_t m_nextSerial = 0;
};

}  // namespace rostrum
