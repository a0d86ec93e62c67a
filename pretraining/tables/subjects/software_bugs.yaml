tables: [bugs, jira_export, defect log, issue tracker, Known Issues]
rows: [bug/bugs, issue/issues, defect/defects]
columns:
  key:
    headings: [Key, Bug ID, issue_key, DefectNo, ID]
    values: code ABC-9999
    called: [key, bug id, issue number]
    is: ["are tracked as #", "have the key #"]
  summary:
    headings: [Summary, Title, short_desc, Headline]
    values: [Crash when saving large file, Login button unresponsive, Wrong total in cart, Memory leak in sync, Dates shown in UTC, Search ignores accents, Timeout on upload, Dark mode text unreadable, Duplicate notifications, Null pointer on logout, Broken link in footer, PDF export cuts off tables]
    called: [summary, title, description]
    ask: [what is @ about, what goes wrong in @, what's broken in @]
    is: ["are titled #", "are described as #"]
  component:
    headings: [Component, Module, area, CMPNT]
    values: [Checkout, Authentication=auth, Search, Mobile App, Public API=API, Reporting, Admin Panel, Installer, Notifications]
    called: [component, module, area]
    ask: [which part of the product does @ hit, where in the code is @, what does @ affect]
    is: ["are in #", "affect #", "were filed against #"]
    before: true
  squad:
    headings: [Team, Owning Squad, component_team]
    values: [Platform, Growth, Core Services, Red Pandas, Tooling, Frontend Guild]
    called: [team, squad]
    ask: [which group owns @, whose board is @ on, which crew has to deal with @]
    is: ["belong to the # team", "are on the # board"]
    belongs: component
  severity:
    headings: [Severity, Sev, impact, bug_severity]
    values: [Blocker=showstopper, Critical, Major, Minor, Trivial=cosmetic]
    called: [severity, impact]
    ask: [how bad is @, how serious is @, how much does @ hurt]
    is: ["are #", "are graded #"]
    before: true
  status:
    headings: [Status, State, workflow_state, bugStatus]
    values: [Open, In Progress, In Review, Fixed, Won't Fix=wontfix, Duplicate=dupe, Reopened]
    called: [status, state]
    ask: [where does @ stand, what came of @, any news on @]
    is: ["are #", "are set to #"]
    before: true
  reporter:
    headings: [Reporter, Found By, created_by, Author]
    values: person
    called: [reporter, finder, author]
    ask: [who found @, who filed @, who spotted @]
    is: ["were filed by #", "were found by #", "were reported by #"]
    twin: assignee
    either: ["were filed by or given to #", "have #'s name on them"]
  assignee:
    headings: [Assignee, Developer, assigned_dev, Owner]
    values: person
    called: [assignee, developer, dev]
    ask: [who is fixing @, who's looking into @, who has to solve @]
    is: ["are assigned to #", "are on #'s plate"]
    is_not: [are unassigned, have no developer]
  affects:
    headings: [Affects Version, Found In, version_found, AFF_VER]
    values: [v1.8, v1.9.2, v2.0, v2.1, v2.4.1, v3.0 beta, v3.0, v3.2]
    called: [affected version, found-in version]
    ask: [which release did @ show up in, what build was @ seen on, in which release was @ noticed]
    is: ["were found in #", "showed/show up in #"]
    twin: fixver
    either: ["were found or fixed in #"]
  fixver:
    headings: [Fix Version, Target Release, fixed_in, FIX_VER]
    values: [v1.9.2, v2.0, v2.1, v2.4.1, v3.0 beta, v3.0, v3.2, v4.0]
    called: [fix version, target release]
    ask: [which release has the patch for @, what do I upgrade to for @, which build gets rid of @]
    is: ["are fixed in #", "are targeted at #"]
    is_not: [have no target release]
  filed:
    headings: [Created, Reported On, date_filed, creationTs]
    values: date 2019 2025
    called: [report date, creation date]
    ask: [when was @ logged, since when have we known about @, when did someone first raise @]
    is: ["were filed ~", "were reported ~"]
    more: ["are newer than #"]
    less: ["were logged earlier than #"]
    most: [newest, freshest]
    least: [oldest, =have been around the longest]
  votes:
    headings: [Votes, Upvotes, vote_count, thumbsUp]
    values: number 0 240
    called: [votes, upvotes]
    ask: [how many people want @ fixed, how popular is @, how many thumbs up did @ get]
    is: ["have ~ votes", "got/get ~ upvotes"]
    more: ["have more votes than #"]
    less: ["have fewer votes than #"]
    most: [most upvoted, most voted]
    least: [least voted]
    total: [how many votes did * collect]
  points:
    headings: [Story Points, SP, estimate_pts, Size]
    values: number 1 13
    called: [story points, estimate, points]
    ask: [how big a job is @, what did we size @ at, how much effort is @]
    is: ["are sized at ~ points", "have an estimate of ~"]
    is_not: [are unestimated]
    more: ["are a bigger job than #"]
    less: ["are less work than #"]
    most: [=have the biggest estimate]
    least: [easiest, =need the least work]
    total: [how many points do * add up to, how much work is there in *]
  regression:
    headings: [Regression, is_regression, "Regr?", REG_YN]
    values: flag
    called: [regression flag, regression status]
    ask: [is @ a regression or was it always broken, does @ count as a regression or not, did @ use to work or not]
    is: [are regressions, broke/break something that used to work]
    is_not: [were always broken]
    before: [regression]
  labels:
    headings: [Labels, Tags, keywords]
    values: [security, performance, accessibility, flaky, good first issue, customer reported, tech debt, needs repro]
    many: true
    called: [labels, tags]
    ask: [how is @ tagged, what's @ been marked with, which keywords are on @]
    is: ["are labelled #", "are tagged #"]
absent:
  - when was @ closed
  - who verified the fix for @
  - how many comments does @ have
  - how many hours were logged on @
  - what was the original severity of @
  - how many watchers are on @
  - which sprint is @ in
  - what are the steps to reproduce @
  - which commit introduced @
  - is there a workaround for @
  - which browser has the most bugs
  - how many lines of code did the fixes change
questions:
  - "what's {key} again | list summary"
  - "Which release will have the fix for {key}? A customer is asking. | list fixver"
  - "who's fixing the {component} bug that {reporter} filed | list assignee"
  - "sev of {key} | list severity"
  - "i can't repro {key}, who found it | list reporter"
  - "ticket key for \"{summary}\" | list key"
  - "where did we end up on {summary} in {affects}, the version it was seen in | list status"
  - "which squad owns {component} | list squad"
  - "{key}: first seen in which build | list affects"
  - "release notes time. titles of everything {status: fixed} with fix version {fixver} | list summary"
  - "{labels} bugs in {component} | list key"
  - "search titles for {summary contains} | list key"
  - "show what's on {assignee}'s plate | list key"
  - "which modules have {regression yes: regressions} | list component"
  - "issues either found or fixed in {affects either} | list key"
  - "how many {severity: blockers} are still {status: open} | count"
  - "bug count {component} | count"
  - "How many defects did {reporter} log during {filed year}? | count"
  - "how many got closed as {status: dupes} | count"
  - "{regression yes: regressions} found in {affects} - how many | count"
  - "how many are {severity: critical} or {or severity: major} | count"
  - "just the number: {squad} issues {status} tagged {labels} | count"
  - "how many new bugs on {filed day} | count"
  - "quick wins, i.e. {points <=} points or less and {status: open} | list key"
  - "issues with upwards of {votes >} votes | list key"
  - "how many {severity} bugs came in after {filed > day} | count"
  - "do users care more about {key} or {or key}, by votes | top key by votes"
  - "titles of the ones sized between {points >=} and {points <=} | list summary"
  - "{severity} bugs lacking a {fixver empty: fix version} | list key"
  - "triage list: no {assignee empty: dev} yet | list key"
  - "how many in {component} are anything but {status !=: fixed} | count"
  - "{assignee}'s bugs minus the {severity !=: trivial} ones | list key"
  - "count those that aren't {regression no: regressions} | count"
  - "buggiest part of the product? | top component by count"
  - "who finds the most {severity: showstoppers} | top reporter by count"
  - "{top} most wanted fixes by upvotes, titles | top summary by votes"
  - "what's the most ancient {status: open} issue we have | bottom key by filed"
  - "which dev is carrying the most story points | top assignee by sum points"
  - "who filed the latest {labels: security} bug | top reporter by filed"
  - "points targeted at {fixver} for {squad} | sum points"
  - "avg estimate on {severity} defects | average points"
  - "how many devs have bugs in {component} | distinct assignee"
  - "Highest vote count on a {status: wontfix}? | max votes"
  - "when was the first {component} bug ever reported | min filed"
  - "any {severity: blockers} targeted at {fixver}? | yesno"
  - "has anyone already filed something with {summary contains} in the title | yesno"
  - "is {key} {status: fixed} yet | yesno"
  - "% of bugs that are {regression yes: regressions} | share"
  - "severity split for {component} | each severity by count"
  - "will {fixver} ship on time | cannot"
