#pragma once

#include "replay/study.h"
#include "schemas/closes_api.h"
#include "schemas/nights_api.h"

namespace baize::nights {

// moments.cpp
Outcome<Night> show_night(const Study& books, const ShowNight& query);

// comparing.cpp
Outcome<Comparison> compare_moments(const Study& books, const CompareMoments& query);

// marks_report.cpp
Outcome<MarksReport> report_marks(const Study& books, const ReportMarks& query);

// closed_day.cpp
Outcome<closes::ClosedDay> show_close(const Study& books, const closes::ShowClose& query);

}  // namespace baize::nights
