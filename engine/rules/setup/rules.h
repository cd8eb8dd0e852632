#pragma once

#include "engine/rules/context.h"
#include "schemas/organisation_api.h"
#include "schemas/setup_api.h"
#include "schemas/staff.h"

namespace baize::setup {

Outcome<Kinds> choose_kinds(Context& at, const ChooseKinds& command);

// plan.cpp: the wizard, before there are books.

/// The plan with these answers, less any earlier ones that they make meaningless.
Outcome<Plan> answered(Plan plan, const AnswerWizard& answers);
Progress progress_of(const Plan& plan);
/// Refuses a plan that has a step to go.
Outcome<organisation::Found> founding_of(const Plan& plan);

// furnishing.cpp: for books that were just founded from the plan, and no route.

/// Makes all the rest of a finished plan, and returns its owner.
Outcome<staff::User> furnish(Context& at, const Plan& plan);

}  // namespace baize::setup
