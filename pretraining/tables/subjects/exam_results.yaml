tables: [exam_results, marks, Summer Series Results, StudentsPerformance, gradebook_export]
rows: [result/results, entry/entries, sitting/sittings, script/scripts, exam entry/exam entries]
events: true
columns:
  script:
    headings: [Script ID, entry_no, resultId, Barcode, SCRIPT_REF]
    values: code X999999
    called: [script number, entry number, barcode]
    ask: [what number is on @, what is @ filed under, which barcode does @ carry, what reference do I quote for @]
    is: ["have the number #", "are filed under #", "carry barcode #"]
  student:
    headings: [Candidate, Student Name, student, CAND_NAME, learnerName]
    values: person
    called: [candidate, student, pupil, learner]
    ask: [whose is @, who sat @, who wrote @, who does @ belong to]
    is: ["belong to #", "were sat by #", "were written by #"]
  school:
    headings: [School, Centre, centre_name, SCH_NM, Home School]
    values: [Oakwood High, "St Mary's", Riverside Academy, Northgate College, Kingsmead, Hillview School, Greenfield Grammar, Westbrook, Lincoln High]
    belongs: student
    called: [school, centre, academy]
    ask: [where does the candidate for @ study, which school sent in @, where does the pupil behind @ go, which centre entered @]
    is: ["came/come from #", "were entered by #", "are by pupils at #"]
    before: true
  subject:
    headings: [Subject, Exam, subject_name, Paper Title, SUBJ]
    values: [Mathematics=maths=math, English, Biology=bio, Chemistry=chem, Physics, History, Geography, French, Computer Science=computing, Economics=econ, Music]
    called: [subject, exam, course, paper]
    ask: [what was @ in, which exam was @ for, what was tested in @, what topic was @ on]
    is: ["were in #", "are for #", "were for the # exam"]
    before: true
  sat:
    headings: [Exam Date, date_sat, TEST_DT, Taken On, sittingDate]
    values: date 2020 2025
    called: [exam date, test date, date taken]
    ask: [when was @ sat, what day was @ taken, when did they write @, when was the exam for @ held]
    is: ["were sat ~", "were taken ~", "were written ~"]
    more: ["were sat later than #"]
    less: ["were taken earlier than #"]
    most: [most recent, =were sat last]
    least: [earliest]
  released:
    headings: [Results Date, released_on, PUBLISH_DT, Date Issued]
    values: date 2020 2026
    called: [release date, results day, publication date]
    ask: [when did @ come out, when was @ published, when did the student hear back about @, what day was @ announced]
    is: ["came/come out ~", "were published ~", "were released ~"]
    is_not: [are still unpublished, have not come out]
    more: ["came/come out later than #"]
    less: ["were released earlier than #"]
    most: [=came/come out last]
    least: [=came/come out first]
  written:
    headings: [Written Mark, theory_score, Written Paper (/100), THEORY, writtenScore]
    values: number 8 100
    called: [written mark, theory score, theory mark]
    ask: [what did @ get on the written paper, how did the theory go on @, how many marks did @ get for theory, what did the written part of @ score]
    is: ["scored/score ~ on the written paper", "got/get ~ in theory", "earned/earn ~ for the written part"]
    more: ["did/do better in theory than #"]
    less: ["did/do worse on the written paper than #"]
    most: [=did/do best in theory]
    least: [=did/do worst on the written paper]
  practical:
    headings: [Practical Mark, practical_score, Practical (/50), PRAC, labScore]
    values: number 0 50
    called: [practical mark, lab score, practical score]
    ask: [what did @ get for the practical, how did the hands-on part of @ go, how many marks did @ get in the lab, what did the lab work on @ score]
    is: ["scored/score ~ in the practical", "got/get ~ for lab work", "earned/earn ~ on the hands-on part"]
    more: ["did/do better in the practical than #"]
    less: ["did/do worse in the lab than #"]
    most: [=did/do best in the practical]
    least: [=did/do worst in the lab]
  overall:
    headings: [Overall (%), final_pct, Final Score, OVERALL, percentage]
    values: number 12.0 100.0 %
    called: [overall score, final mark, percentage]
    ask: [what did @ get overall, what percent did @ end up with, what did @ come to in the end, how well did @ do overall]
    is: ["scored/score ~ overall", "got/get ~ percent", "ended/end up on ~ percent"]
    more: ["did/do better overall than #"]
    less: ["did/do worse overall than #"]
    most: [highest scoring, best, =came/come top overall]
    least: [lowest scoring, worst]
  grade:
    headings: [Grade, Final Grade, grade_awarded, Award, Band]
    values: [Distinction, Merit, Credit, Pass=bare pass, Fail=failure, Ungraded]
    called: [grade, final grade, award, band]
    ask: [what grade did @ get, what was @ awarded, which band did @ land in, how was @ graded]
    is: ["got/get a #", "were awarded a #", "were graded #"]
  predicted:
    headings: [Predicted Grade, forecast_grade, Teacher Estimate, PRED_GRD]
    values: [Distinction, Merit, Credit, Pass=bare pass, Fail=failure]
    called: [predicted grade, teacher estimate, expected grade]
    ask: [what was @ expected to get, what did the teacher predict for @, what grade was @ on track for, what was the estimate for @]
    is: ["were predicted a #", "were expected to get a #", "were on track for a #"]
  marker:
    headings: [Examiner, marked_by, Marker, GRADER, firstMarker]
    values: person
    called: [examiner, marker, grader]
    ask: [who marked @, who graded @, who corrected @, who scored @]
    is: ["were marked by #", "were graded by #", "went/go to examiner #"]
    twin: moderator
    either: ["were marked or moderated by #", "had/have # as marker or moderator"]
  moderator:
    headings: [Moderator, second_marker, Checked By, MOD_NAME]
    values: person
    called: [moderator, second marker, checker]
    ask: [who checked the marking of @, who moderated @, who gave a second opinion on @, who double-checked @]
    is: ["were moderated by #", "were double-checked by #", "got/get a second look from #"]
    is_not: [were never moderated, have no second marker]
  resit:
    headings: [Resit, is_retake, "Repeat attempt?", RESIT_FLG]
    values: flag
    called: [resit flag, retake status, repeat flag]
    ask: [was @ a first try or a retake, was @ a resit or not, had they tried before @ or not, is @ a repeat or not]
    is: [were resits, were retakes, were repeat attempts]
    is_not: [were first attempts]
    before: [resit, retake]
  extra:
    headings: [Extra Time, extra_time, "Time Extension?", XT_FLG]
    values: flag
    called: [extra time, time extension, extra time flag]
    ask: [did @ get extra time or not, was longer allowed for @ or not, was there an extension on @ or not, was @ sat with added time or not]
    is: [had/have extra time, were allowed longer, got/get a time extension]
    before: [extra-time]
absent:
  - what did @ get for the oral
  - what was the coursework mark on @
  - when was @ marked
  - who invigilated @
  - how many minutes did the candidate spend on @
  - which room was @ sat in
  - how old is the candidate for @
  - what was the entry fee for @
  - which results were appealed
  - how many girls sat the exam
questions:
  - "what grade did {student} get in {subject} | list grade"
  - "{student} {subject} practical mark | list practical"
  - "A parent is asking what {student} was predicted for {subject}. | list predicted"
  - "who marked {script} | list marker"
  - "when did {student} sit {subject: maths}? | list sat"
  - "when did the {subject: French} results come out | list released"
  - "where does {student} go to school | list school"
  - "how many marks did script {script} get on the theory | list written"
  - "who got a {grade: distinction} in {subject} | list student"
  - "which subjects did {student} {resit yes: retake} | list subject"
  - "predicted a {predicted: merit} but ended up with a {grade: fail}: names | list student"
  - "scripts that {marker either} either marked or moderated | list script"
  - "list {school} candidates who had {extra yes: extra time} | list student"
  - "everyone who sat {subject: physics} or {or subject: chemistry} in {sat year} | list student"
  - "how many {grade: distinctions} were awarded | count"
  - "how many exams did {student} take | count"
  - "{school}, {subject}, number of entries | count"
  - "how many {resit yes: resits} in {sat month} | count"
  - "We pay per script, so how many did {marker} mark? | count"
  - "count the ones {moderator} double-checked | count"
  - "how many {subject: bio} results were expected to be a {predicted: fail} | count"
  - "what percent of entries were awarded a {grade: merit} | share"
  - "who scored over {written >} in theory but under {practical <} in the lab | list student"
  - "how many got between {overall >=} and {overall <=} percent | count"
  - "results published after {released > day} | list script"
  - "who did better overall in {subject}, {student} or {or student} | top student by overall"
  - "scripts with no {moderator empty: moderator} yet | list script"
  - "how many {subject} entries didn't get a {grade !=: fail} | count"
  - "average overall score leaving out {resit no: retakes} | average overall"
  - "whose {practical empty: practical mark} hasn't been entered | list student"
  - "apart from {subject !=}, what did {student} sit | list subject"
  - "who came top overall in {subject} | top student by overall"
  - "lowest written mark at {school} | min written"
  - "which examiner is the harshest, going by average final score | bottom marker by average overall"
  - "which school was awarded the most {grade: distinctions} | top school by count"
  - "{top} best in the practical, names | top student by practical"
  - "what's {student}'s weakest subject overall | bottom subject by overall"
  - "median theory score for {subject: history} | median written"
  - "how many different students sat an exam in {sat year} | distinct student"
  - "add up {student}'s practical marks | sum practical"
  - "breakdown of final grades for {subject} | each grade by count"
  - "did {student} get {extra yes: extra time} in {subject} | yesno"
  - "did anyone from {school} take {subject: music}? | yesno"
  - "has {script} got a {released filled: release date} | yesno"
  - "why did {student} do so badly | cannot"
