#pragma once

#include <rostrum/input/Input.h>

namespace rostrum {

/// Cuts frames of any length into steps of one length, so that a game plays the same on every machine:
///
///     clock.AddFrame(frame->GetInput(), frame->DeltaSeconds);
///     while (clock.NextStep()) Simulate(clock.GetInput(), clock.GetStepSeconds());
///     Draw(MM::Lerp(before, now, clock.GetBlend()));
class FixedStep {
public:
    static constexpr double DefaultRate = 60;
    static constexpr double DefaultBacklogSeconds = 0.25;

    /// No more than `maxBacklogSeconds` ever waits to be stepped through, beyond one step. The rest is dropped, so a
    /// slow machine runs in slow motion and does not fall ever further behind.
    /// A rate that is not above 0, a negative backlog or a number that is not finite leaves the default in place.
    explicit FixedStep(double stepsPerSecond = DefaultRate, double maxBacklogSeconds = DefaultBacklogSeconds);

    /// A time that is not a positive, finite number counts as none. The input is kept in any case.
    void AddFrame(const Input& input, double deltaSeconds);
    /// Starts a step, if one is due.
    [[nodiscard]] bool NextStep();

    /// The present step's input. Every press, release, click and motion is in exactly one step's.
    [[nodiscard]] const Input& GetInput() const { return m_stepInput; }
    [[nodiscard]] double GetStepSeconds() const { return 1 / m_stepsPerSecond; }
    /// From 0 to 1: how far to draw things from where the last step found them to where it left them.
    [[nodiscard]] double GetBlend() const;

private:
    double m_stepsPerSecond = DefaultRate;
    double m_maxBacklogSeconds = DefaultBacklogSeconds;
    double m_stepsDue = 0;
    Input m_waitingInput;
    Input m_stepInput;
};

}  // namespace rostrum
