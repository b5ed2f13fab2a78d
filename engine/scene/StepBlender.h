#pragma once

#include <vector>

#include "scene/Hierarchy.h"

namespace rostrum {

/// Lets a scene be drawn part of the way through its last fixed step. It remembers only the objects that moved.
class StepBlender {
public:
    explicit StepBlender(Hierarchy& objects) : m_objects(objects) {}

    /// Forgets the previous step. Until EndStep, changes are recorded if `record` is set.
    void BeginStep(bool record);
    void EndStep() { m_recording = false; }
    /// How far through the step to draw, from 0 to 1.
    void SetBlend(double blend) { m_blend = blend; }

    /// Call it before a node's transform changes.
    void NoteMove(NodeIndex index);
    /// Has a node drawn where it is, not on its way there.
    void NoteJump(NodeIndex index);

    /// Puts the objects where they are to be drawn, until Restore.
    void Apply();
    void Restore();

private:
    struct Move {
        NodeIndex Node;
        std::uint64_t Serial;
        Transform Before;
        Transform After = {};
    };

    /// Calls `visit(move, transform)` for each node that is still on its way, and notes the change.
    template <class Visit>
    void ForEachMove(const Visit& visit);

    Hierarchy& m_objects;
    std::vector<Move> m_moves;
    double m_blend = 1;
    bool m_recording = false;
    bool m_applied = false;
};

}  // namespace rostrum
