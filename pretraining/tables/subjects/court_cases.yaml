tables: [cases, civil_docket, Court Filings 2015-2024, lawsuits, judgments_export]
rows: [case/cases, lawsuit/lawsuits, suit/suits, matter/matters, dispute/disputes]
columns:
  docket:
    headings: [Case Number, docket_no, Docket, CASE_ID, claimNumber]
    values: code 99-CV-9999
    called: [case number, docket number, reference]
  plaintiff:
    headings: [Plaintiff, Claimant, petitioner, PLT, firstParty]
    values: company
    twin: defendant
    called: [plaintiff, claimant, petitioner]
    ask: [who brought @, who is suing in @, who filed @, who started @]
    is: ["were brought by #", "were filed by #", "have # suing"]
    either: ["involve #", "have # on either side", "have # as a party"]
  defendant:
    headings: [Defendant, Respondent, defendant_name, DEF, secondParty]
    values: company
    called: [defendant, respondent, party being sued]
    ask: [who is being sued in @, who is @ against, who got taken to court in @, who has to answer @]
    is: ["are against #", "were brought against #", "have # being sued"]
  kind:
    headings: [Case Type, Nature of Suit, cause_of_action, NOS, issueArea]
    values: [Breach of Contract=contract, Personal Injury=injury, Employment=labour, Patent, Copyright, Defamation=libel, Debt Collection=debt, Eviction, Antitrust=competition, Negligence]
    called: [case type, nature of suit, area of law, category]
    ask: [what is @ about, what kind of case is @, what are they fighting over in @, what area of law is @]
    is: ["are about #", "concern #", "are # claims"]
    before: true
  judge:
    headings: [Judge, assigned_to, Presiding Judge, JUDGE_NM]
    values: person
    called: [judge, presiding judge, justice]
    ask: [who is hearing @, who presided over @, who is on the bench for @, who is @ in front of]
    is: ["were heard by #", "are before Judge #", "went/go in front of #"]
  court:
    headings: [Court, venue, Courthouse, court_name]
    values: [Northern District, Southern District, High Court, County Court, Commercial Court, Superior Court, Chancery, Circuit Court]
    belongs: judge
    called: [court, venue, courthouse]
    ask: [where is @ being heard, where was @ tried, which courthouse has @, where do I turn up for @]
    is: ["are in the #", "were heard in #", "were tried at the #"]
    before: true
  counsel:
    headings: [Plaintiff Attorney, plaintiff_counsel, "Claimant's Solicitor", PLT_ATTY]
    values: person
    called: ["plaintiff's lawyer", "claimant's counsel", plaintiff attorney]
    ask: [who represents the claimant in @, who acts for the side suing in @, who argued @ for the plaintiff, which lawyer speaks for the petitioner in @]
    is: ["have # acting for the plaintiff", "were argued for the claimant by #", "have # representing the side suing"]
  defence:
    headings: [Defense Attorney, defense_counsel, "Defendant's Solicitor", DEF_ATTY]
    values: person
    called: [defence lawyer, defense attorney, defence counsel]
    ask: [who is defending @, who acts for the side being sued in @, who represents the respondent in @, which lawyer speaks for the defendant in @]
    is: ["were defended by #", "have # acting for the defendant", "have # on the defence"]
    is_not: [have no defence lawyer]
  filed:
    headings: [Date Filed, filing_date, FILEDATE, Commenced, dateFiled]
    values: date 2014 2024
    called: [filing date, date filed, start date]
    ask: [when was @ brought, when did @ begin, when did they sue in @, when was @ lodged]
    is: ["were filed ~", "were brought ~", "began/begin ~", "were lodged ~"]
    more: ["were filed later than #"]
    less: ["began/begin earlier than #"]
    most: [newest, most recently filed]
    least: [oldest, =were brought first]
  decided:
    headings: [Date Decided, date_terminated, TERMDATE, Judgment Date, closedOn]
    values: date 2016 2026
    called: [decision date, closing date, end date]
    ask: [when did @ end, when did the ruling in @ come down, when was @ wrapped up, when did the court rule on @]
    is: ["were decided ~", "ended/end ~", "were wrapped up ~"]
    is_not: [are still pending, have not been decided, are ongoing]
    more: ["ended/end later than #"]
    less: ["were decided earlier than #"]
    most: [most recently decided]
    least: [=were decided first]
  outcome:
    headings: [Outcome, Disposition, DISP, result, caseDisposition]
    values: [Settled=settlement, Dismissed=thrown out=dismissal, Upheld, Withdrawn=dropped, Default Judgment=default, Transferred=moved]
    called: [outcome, result, disposition]
    ask: [how did @ end, what happened to @, how did @ turn out, what came of @]
    is: ["were #", "ended/end up #", "are recorded as #"]
    before: true
  claimed:
    headings: [Amount Claimed, demand_usd, DEMANDED, Damages Sought ($), claimValue]
    values: number 2000 9000000 $
    called: [amount claimed, demand, damages sought]
    ask: [how much are they suing for in @, how much did they ask for in @, what does the claimant want in @, how much is at stake in @]
    is: ["ask for ~", "sought/seek ~", "have ~ at stake"]
    more: ["ask for more than #"]
    less: ["have less at stake than #"]
    most: [=ask for the most money, =have the most at stake]
    least: [=ask for the least]
    total: [how much is being asked for across *]
  awarded:
    headings: [Amount Awarded, award_usd, AMTREC, Damages Granted ($), judgmentAmount]
    values: number 0 4000000 $
    called: [award, amount awarded, payout]
    ask: [how much did they win in @, what did the court grant in @, how much did the loser have to pay in @, what did the claimant walk away with in @]
    is: ["paid/pay out ~", "won/win ~", "ended/end in an award of ~"]
    more: ["paid/pay out more than #"]
    less: ["won/win less than #"]
    most: [=had/have the biggest payout, =won/win the most money]
    least: [=had/have the smallest payout]
    total: [how much was won in *, how much was paid out over *]
  hearings:
    headings: [Hearings, n_hearings, Court Appearances, HRG_CNT]
    values: number 0 28
    called: [hearings, court appearances, sessions]
    ask: [how many times did @ come before the judge, how often were they in court for @, how many sittings did @ take, how many court dates has @ had]
    is: ["took/take ~ hearings", "came/come to court ~ times", "needed/need ~ sittings"]
    more: ["took/take more hearings than #"]
    less: ["needed/need fewer sittings than #"]
    most: [=came/come to court most often]
    least: [=needed/need the fewest sittings]
    total: [how many hearings did * take in all]
  jury:
    headings: [Jury Trial, jury_demand, "Jury?", JURY_FLG]
    values: flag
    called: [jury, jury trial flag, jury status]
    ask: [was @ a jury or a bench trial, did @ have a jury or not, were there jurors in @ or not, was @ left to a jury or the judge alone]
    is: [had/have a jury, went/go before a jury, were tried by jurors]
    is_not: [were bench trials]
    before: [jury]
  appealed:
    headings: [Appealed, appeal_filed, "On Appeal?", APPL_IND]
    values: flag
    called: [appeal, appeal status, appeal flag]
    ask: [was @ appealed or not, did @ go to a higher court or not, did anyone challenge the ruling in @ or not, is @ on appeal or not]
    is: [were appealed, went/go to appeal, were taken to a higher court]
    before: [appealed]
absent:
  - when is the next hearing in @
  - how much were the legal fees in @
  - who won the appeal in @
  - how many jurors sat on @
  - which law firm is the defence lawyer in @ from
  - how many witnesses testified in @
  - which courtroom number is @ in
  - what statute was cited in @
  - who was the clerk on @
  - which cases are sealed
questions:
  - "who's hearing {docket} | list judge"
  - "{plaintiff} v {defendant}, how did it end | list outcome"
  - "how much is {plaintiff} suing {defendant} for? | list claimed"
  - "what did they actually get in {docket} | list awarded"
  - "I need to ring the other side. Who is defending {docket}? | list defence"
  - "when did the ruling come down in {docket} | list decided"
  - "where does Judge {judge} sit | list court"
  - "how many times has {docket} been in court | list hearings"
  - "who has {plaintiff} sued | list defendant"
  - "who is taking {defendant} to court | list plaintiff"
  - "Conflict check: every matter with {plaintiff either} on either side | list docket"
  - "{kind: libel} suits that got {outcome: thrown out} | list docket"
  - "cases where {counsel} acts for the claimant in front of {judge} | list docket"
  - "which judges have had {kind: patent} or {or kind: copyright} disputes | list judge"
  - "how many {kind: evictions} were filed in {filed year} | count"
  - "how many times has {defendant} been sued | count"
  - "{outcome: settlements} in the {court}, how many | count"
  - "number of cases {judge} wrapped up in {decided year} | count"
  - "how many {jury yes: jury} trials went to {appealed yes: appeal} | count"
  - "how many has {defence} defended | count"
  - "count lawsuits involving {plaintiff either} | count"
  - "what proportion get {outcome: dismissed} | share"
  - "asked for over ${claimed >} but won under ${awarded <} | list docket"
  - "suits brought between {filed >= month} and {filed <= month} | list docket"
  - "how many needed {hearings >=} or more sittings | count"
  - "how much bigger was the payout in {docket} than in {or docket} | difference awarded"
  - "which of {judge}'s cases are still {decided empty: pending} | list docket"
  - "defendants with no {defence empty: defence lawyer} on record | list defendant"
  - "how many {outcome: dismissals} weren't {appealed no: appealed} | count"
  - "everything in the {court} except {kind !=: debt} claims | list docket"
  - "average award when there was no {jury no: jury} | average awarded"
  - "who gets sued the most | top defendant by count"
  - "biggest payout ever in an {kind: employment} case, how much | max awarded"
  - "which case has the most at stake | top docket by claimed"
  - "oldest matter without a {decided empty: decision date} | bottom docket by filed"
  - "{top} plaintiff lawyers by total money won | top counsel by sum awarded"
  - "which judge is most generous on average with awards | top judge by average awarded"
  - "how much has {defendant} been ordered to pay in all | sum awarded"
  - "total demanded in suits brought by {plaintiff} | sum claimed"
  - "how many different companies has {plaintiff} taken to court | distinct defendant"
  - "caseload per court | each court by count"
  - "has {plaintiff} ever sued {defendant} | yesno"
  - "was {docket} {appealed yes: appealed}? | yesno"
  - "did {judge} get any {kind: antitrust} cases filed since {filed >= year} | yesno"
  - "why was {docket} thrown out | cannot"
