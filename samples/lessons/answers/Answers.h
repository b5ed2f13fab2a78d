// For each exercise: its solution, the mistakes that people make in it, and the inputs to try it on.
#pragma once

#include "checker/Exercise.h"

namespace rostrum::lessons::answers {

Exercise<decltype(learner::PixelToWorld)> PixelToWorld();
Exercise<decltype(learner::StepTowards)> StepTowards();
Exercise<decltype(learner::AheadAndLeft)> AheadAndLeft();
Exercise<decltype(learner::Rotate)> Rotate();
Exercise<decltype(learner::Apply)> Apply();
Exercise<decltype(learner::PlaceChild)> PlaceChild();
Exercise<decltype(learner::ViewMatrix)> ViewMatrix();
Exercise<decltype(learner::ScreenToWorld)> ScreenToWorld();
Exercise<decltype(learner::Barycentric)> Barycentric();
Exercise<decltype(learner::SampleOver)> SampleOver();
Exercise<decltype(learner::Follow)> Follow();
Exercise<decltype(learner::Project)> Project();
Exercise<decltype(learner::AreaToTheRight)> AreaToTheRight();
Exercise<decltype(learner::PlanRow)> PlanRow();

/// In the lessons' order.
inline constexpr auto All =
    std::make_tuple(PixelToWorld, StepTowards, AheadAndLeft, Rotate, Apply, PlaceChild, ViewMatrix, ScreenToWorld,
                    Barycentric, SampleOver, Follow, Project, AreaToTheRight, PlanRow);

}  // namespace rostrum::lessons::answers
