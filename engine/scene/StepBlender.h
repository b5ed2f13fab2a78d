#pragma once

#include <vector>

#include "scene/Hierarchy.h"

namespace rostrum {

/// Lets a scene be drawn part of the way through its last fixed step, and picked as it was drawn. It remembers only the
/// objects that moved.
class StepBlender {
public:
    explicit StepBlender(Hierarchy& objects) : m_objects(objects) {}

    /// Forgets the previous step. Until EndStep, changes are recorded if `record` is set.
    void BeginStep(bool record);
    void EndStep() { m_recording = false; }
    /// Ends a frame's steps. `blend` is how far through the last one to draw, from 0 to 1.
    void EndFrame(double blend);

    /// Makes sure that the next NoteMove or NoteJump does not allocate.
    void Reserve();
    /// Call it before a node's transform changes.
    void NoteMove(NodeIndex index);
    /// Has a node drawn where it is, not on its way there.
    void NoteJump(NodeIndex index);

    /// Works out where the objects are to be drawn.
    void PrepareToDraw();

    /// Keeps the objects where they were last prepared to be drawn, for as long as it lasts. It may be nested.
    class AsDrawn {
    public:
        explicit AsDrawn(StepBlender& blender) : m_blender(blender), m_isOutermost(!blender.m_applied) {
            if (m_isOutermost) m_blender.SwapPoses();
        }
        ~AsDrawn() {
            if (m_isOutermost) m_blender.SwapPoses();
        }
        AsDrawn(const AsDrawn&) = delete;
        AsDrawn& operator=(const AsDrawn&) = delete;

    private:
        StepBlender& m_blender;
        bool m_isOutermost;
    };

    [[nodiscard]] bool IsApplied() const { return m_applied; }
    /// How far through the step the objects now stand. It is 1 outside an AsDrawn.
    [[nodiscard]] double GetAppliedBlend() const { return m_applied ? m_drawnBlend : 1; }

private:
    struct Pose {
        NodeIndex Node;
        std::uint64_t Serial;
        Transform Local;
    };

    void SwapPoses();
    void ForgetDrawn();

    Hierarchy& m_objects;
    std::vector<Pose> m_beforeStep;
    std::vector<Pose> m_drawn;  ///< While they are applied, it holds the true poses instead.
    double m_blend = 1;
    double m_drawnBlend = 1;
    bool m_recording = false;
    bool m_applied = false;
    bool m_drawnThisFrame = false;
};

}  // namespace rostrum
