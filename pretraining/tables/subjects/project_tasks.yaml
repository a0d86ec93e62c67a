tables: [tasks, project plan, wbs_export, Action Tracker, work items]
rows: [task/tasks, activity/activities, work item/work items, action/actions]
columns:
  task:
    headings: [Task, Task Name, activity_name, Work Item, Deliverable]
    values: [Kickoff meeting, Gather requirements, Draft budget, Stakeholder interviews, Vendor selection, Sign contract, Wireframes, Data migration, Security review, Write user guide, Train staff, Pilot rollout, Load testing, Order hardware, Site survey, Legal approval, Press release, Build prototype, Risk workshop, Go-live, Handover, Lessons learned, Translate content, Set up hosting, Acceptance testing, Archive old system, Brand refresh]
    called: [task, task name, activity]
    is: ["are named #", "are listed as #"]
  wbs:
    headings: [WBS, Task Code, wbs_id, Ref]
    values: code 9.9.9
    called: [wbs code, task code, reference]
    ask: [what number does @ have in the plan, how is @ numbered, what code do I book @ under]
    is: ["have the code #", "are numbered #"]
  project:
    headings: [Project, Programme, proj_name, PRJ]
    values: [Apollo, Website Relaunch, Office Move, CRM Upgrade, Phoenix, Green Fleet, New Warehouse, Payroll Switch]
    called: [project, programme, initiative]
    ask: [what is @ part of, which initiative does @ feed into, what does @ fall under]
    is: ["are part of #", "belong to #", "fall under #"]
    before: true
  sponsor:
    headings: [Sponsor, Project Sponsor, exec_sponsor]
    values: company
    called: [sponsor, funder]
    ask: [who is paying for @, which organisation funds @, who backs @]
    is: ["are funded by #", "are sponsored by #"]
    belongs: project
  owner:
    headings: [Owner, Assigned To, responsible, Resource, taskLead]
    values: person
    called: [owner, assignee, lead]
    ask: [who is doing @, who's in charge of @, whose job is @, who do I chase about @]
    is: ["are owned by #", "are led by #", "are down to #"]
    is_not: [have no owner, are up for grabs]
    twin: reviewer
    either: ["involve #", "are done or checked by #"]
  reviewer:
    headings: [Reviewer, Approver, sign_off_by, QA Person]
    values: person
    called: [reviewer, approver]
    ask: [who signs off @, who checks @, who has to ok @]
    is: ["are reviewed by #", "need sign-off from #"]
  status:
    headings: [Status, Stage, task_state, STAT]
    values: [Not Started=to do, In Progress=underway=ongoing, Blocked=stuck, Done=finished=complete, Cancelled=dropped]
    called: [status, stage]
    ask: [how is @ going, what's the latest on @, where have we got to with @]
    is: ["are #", "show as #"]
  start:
    headings: [Start, Start Date, planned_start, BEG_DT]
    values: date 2023 2026
    called: [start date, start]
    ask: [when does @ kick off, when do we begin @, from when does @ run]
    is: ["start ~", "kick off ~", "begin ~"]
    more: ["begin later than #"]
    less: ["start before #"]
    most: [=start last]
    least: [=kick off first]
  due:
    headings: [Due, Deadline, due_date, targetFinish]
    values: date 2023 2026
    called: [due date, deadline]
    ask: [by when must @ be ready, when is @ expected, how long have we got for @]
    is: ["are due ~", "have a deadline ~"]
    is_not: [have no deadline]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first, =have the earliest deadline]
  estimate:
    headings: [Estimated Hours, Est (h), planned_hrs, Baseline Work]
    values: number 2 320
    called: [estimate, planned hours, estimated hours]
    ask: [how long should @ take, how much time did we allow for @, how many hours were budgeted for @]
    is: ["are estimated at ~ hours", "have ~ hours planned"]
    more: ["have a bigger estimate than #"]
    less: ["were planned shorter than #"]
    most: [=have the largest estimate]
    least: [=have the smallest estimate]
    total: [how many hours did we plan for *, how much time is budgeted for *]
  actual:
    headings: [Actual Hours, Spent (h), hrs_booked, actualWork]
    values: number 0 400
    called: [actual hours, hours spent, time booked]
    ask: [how long has @ really taken, how much time went on @, how many hours have been burned on @]
    is: ["took/take ~ hours", "have ~ hours booked"]
    more: ["took/take longer than #"]
    less: ["used/use fewer hours than #"]
    most: [=took/take the longest, =burned/burn the most hours]
    least: [=took/take the least time]
    total: [how much time has been booked to *, how long did * take altogether]
  progress:
    headings: ["% Complete", Progress, pct_done, PCT_CMP]
    values: number 0 100 %
    called: [progress, percent complete, completion]
    ask: [what percentage of @ is finished, how much of @ is done, how close to the finish is @]
    is: ["are ~ complete", "are ~ done"]
    more: ["are further along than #"]
    less: ["are less advanced than #"]
    most: [most advanced, =are furthest along]
    least: [least advanced]
  critical:
    headings: [Critical Path, is_critical, "Critical?", CP]
    values: flag
    called: [critical path flag, criticality]
    ask: [is @ on or off the critical path, does @ drive the end date or not, is @ critical or has it got slack]
    is: [are on the critical path, drive the end date]
    is_not: [have slack, are off the critical path]
    before: [critical]
  notes:
    headings: [Notes, Comments, remarks, Update]
    values: notes
    called: [notes, comments, remarks]
    ask: [what did people write about @, anything jotted down for @, what's been said on @]
    is: ["have the note #", "carry the remark #"]
absent:
  - what was the original deadline for @
  - on what day was @ actually completed
  - what is the budget for @ in euros
  - who created @
  - what's the hourly rate of the owner of @
  - how many of the hours on @ are billable
  - what does @ depend on
  - how many subtasks does @ have
  - what is the risk rating of @
  - where does @ take place
  - which tasks have attachments
  - what equipment is needed for @
questions:
  - "deadline {task} | list due"
  - "who do I nag about {task} on {project} | list owner"
  - "What's item {wbs} in the plan? | list task"
  - "{task} is ready for checking, who should I send it to | list reviewer"
  - "how many hrs did we allow for {task} | list estimate"
  - "and how many hours did {task} really take | list actual"
  - "read me the comments on {owner}'s {status: blocked} task | list notes"
  - "when's {task} supposed to get going | list start"
  - "who's bankrolling {project} | list sponsor"
  - "I'm {owner}, what have I got due in {due month}? | list task"
  - "what's {status: stuck} on {project} | list task"
  - "Lay out the {critical yes: critical path} activities for {project}. | list task"
  - "names of people with work {status: underway} | list owner"
  - "all tasks {owner either} touches, doing or reviewing | list task"
  - "stuff kicking off {start day} | list task"
  - "{project} - how many tasks in all | count"
  - "how many has {owner} {status: finished} | count"
  - "how many sign-offs are down to {reviewer} | count"
  - "deadlines in {due monthname}, count | count"
  - "Steering group wants the number of {status} items funded by {sponsor}. | count"
  - "how many actions across {project} and {or project} | count"
  - "how many {critical yes: critical} tasks does {owner} have {status: to do} | count"
  - "tasks sitting at exactly {progress}%, how many | count"
  - "due by {due <= day} and under {progress <}% done | list task"
  - "which jobs have swallowed more than {actual >} hours | list task"
  - "what comes first, {task} or {or task}, by start date | bottom task by start"
  - "how many start from {start >= month} through {start <= month} | count"
  - "small stuff for the intern, est below {estimate <}h | list task"
  - "what's not {status !=: done} on {project} | list task"
  - "which tasks are missing a {due empty: deadline} | list task"
  - "how many have an {owner filled: owner} but no {reviewer empty: reviewer} | count"
  - "{owner}'s work that's not {critical no: on the critical path} | list task"
  - "ignoring {project !=}, how many hours are planned | sum estimate"
  - "who has the most on their list | top owner by count"
  - "earliest deadline among {status: ongoing} tasks, which task is it | bottom task by due"
  - "Which project has burned the most hours? | top project by sum actual"
  - "{top} largest tasks by estimate | top task by estimate"
  - "project that's least far along on average | bottom project by average progress"
  - "who owns the very last thing due in {project} | top owner by due"
  - "time booked so far by {owner} on {project} | sum actual"
  - "average completion of {project} tasks | average progress"
  - "how many people have tasks of their own in {project} | distinct owner"
  - "what's the final due date on {project} | max due"
  - "median task estimate | median estimate"
  - "has {owner} got anything due on {due day} | yesno"
  - "is {task} {critical yes: critical} | yesno"
  - "nothing's been {status: cancelled} in {project}, or has it? | yesno"
  - "workload per person in planned hours | each owner by sum estimate"
  - "what's due next week | cannot"
  - "how many more hours went into {task} than {or task} | difference actual"
