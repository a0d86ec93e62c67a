tables: [judges, federal_judges, judicial appointments, bench, justices, judge_service]
rows: [judge/judges, justice/justices, jurist/jurists, appointee/appointees, person/people]
who: true
columns:
  name:
    headings: [Judge Name, name, Justice, judgeName, Judge]
    values: person
    called: [name, full name]
  id:
    headings: [nid, judge_id, JID, Seat ID]
    values: code J99999
    called: [id, judge id, record number]
    is: ["have the id #", "are filed as #"]
  court:
    headings: [Court Name, court, court_name, Bench, CourtServed]
    values: [Supreme Court, Ninth Circuit, Second Circuit, Fifth Circuit, D.C. Circuit, Southern District of New York=SDNY, District of Maine, Northern District of Illinois, Eastern District of Texas, Court of International Trade, Tax Court]
    called: [court, bench, tribunal]
    ask: [where does @ sit, which bench is @ on, where does @ hear cases, where did @ serve, where does @ preside]
    is: ["sit on the #", "serve on the #", "hear cases in the #", "were named to the #"]
    before: true
  president:
    headings: [Appointing President, president_name, Appointed By, nominatedBy, Pres.]
    values: [Jimmy Carter=Carter, Ronald Reagan=Reagan, Bill Clinton=Clinton, Barack Obama=Obama, Donald Trump=Trump, Joe Biden=Biden, Richard Nixon=Nixon, Gerald Ford=Ford, Lyndon Johnson=LBJ, George W. Bush=Bush]
    called: [appointing president, president, appointer, nominator]
    ask: [who picked @, who put @ on the bench, who nominated @, whose choice was @, who chose @]
    is: ["were appointed by #", "were picked by #", "were put on the bench by #", "were nominated by #"]
    before: true
  party:
    headings: [Party of Appointing President, president_party, Party, apptParty]
    values: [Democratic=Democrat, Republican=GOP, Independent]
    belongs: president
    called: [party, president's party, political party]
    ask: [which party put @ forward, was @ a Democratic or a Republican pick, which side of the aisle chose @, what side was the president who named @ on]
    is: ["were named by a # president", "were # picks", "were chosen under a # administration"]
  start:
    headings: [Commission Date, commission_date, Sworn In, serviceStart, Took Office]
    values: date 1965 2024
    called: [commission date, start date, swearing-in date, first day]
    ask: [when did @ join the bench, when did @ take office, when did @ become a judge, when did @ take the oath, since when has @ been sitting]
    is: ["joined/join the bench ~", "took/take office ~", "were sworn in ~", "started/start ~"]
    more: ["took/take office later than #"]
    less: ["took/take office earlier than #"]
    most: [newest, most recently sworn in, =joined/join the bench last]
    least: [=were sworn in first, =took/take office earliest]
  end:
    headings: [Termination Date, termination_date, Left Office, serviceEnd, Service Ended]
    values: date 1975 2025
    called: [termination date, end date, last day, departure date]
    ask: [when did @ step down, when did @ leave the bench, until when did @ serve, when did @ stop hearing cases, when did @ go]
    is: ["stepped/step down ~", "left/leave the bench ~", "left/leave office ~", "stopped/stop serving ~"]
    is_not: [are still serving, are still on the bench]
    more: ["stepped/step down later than #"]
    less: ["stepped/step down earlier than #"]
    most: [=stepped/step down most recently, =left/leave last]
    least: [=left/leave the bench first]
  reason:
    headings: [Termination Reason, termination_reason, How Service Ended, exitType]
    values: [Retirement=retired, Death=died in office, Resignation=resigned=quit, Elevation=promoted=elevated, Impeachment=impeached, Reassignment=reassigned]
    called: [termination reason, reason for leaving, exit reason, type of exit]
    ask: [how did the service of @ end, what ended the term of @, how did @ come to leave, in what way did @ leave the bench]
    is: ["left/leave through #", "ended/end their service by #", "went/go out by #"]
  ayes:
    headings: [Ayes, senate_ayes, Votes For, yeas, Confirmation Votes in Favor]
    values: number 50 100
    called: [ayes, votes for, yes votes, votes in favour]
    ask: [how many senators backed @, how many voted to confirm @, how much support did @ get in the Senate, how many said yes to @]
    is: ["got/get ~ yes votes", "were backed by ~ senators", "had/have ~ votes in favour"]
    more: ["had/have more support than #", "got/get more yes votes than #"]
    less: ["had/have less support than #"]
    most: [best supported, =got/get the most yes votes]
    least: [=had/have the least support]
    total: [how many yes votes did * get altogether]
  nays:
    headings: [Nays, senate_nays, Votes Against, noes, Confirmation Votes Opposed]
    values: number 0 49
    called: [nays, votes against, no votes, opposing votes]
    ask: [how many senators opposed @, how many voted against @, how much opposition did @ face, how many tried to block @]
    is: ["were opposed by ~ senators", "had/have ~ votes against", "drew/draw ~ nays"]
    more: ["faced/face more opposition than #"]
    less: ["faced/face less opposition than #"]
    most: [most opposed, =drew/draw the most votes against]
    least: [least opposed, =faced/face the least opposition]
    total: [how many votes were cast against * in all]
  school:
    headings: [Law School, law_school, School (1), JD From, almaMater]
    values: [Harvard, Yale, Stanford, Columbia, Georgetown, University of Michigan=Michigan, University of Virginia=UVA, Notre Dame, Howard, Tulane, Duke]
    called: [law school, alma mater, school, university]
    ask: [where did @ study, where did @ get a law degree, where did @ graduate, where was @ educated, where did @ train]
    is: ["went/go to #", "studied/study at #", "graduated/graduate from #", "have a degree from #"]
    before: true
  prior:
    headings: [Prior Position, previous_job, Career Before Appointment, lastPost]
    values: [Prosecutor, Public Defender, Law Professor=academic, Private Attorney, Magistrate, Senator, Solicitor General, Corporate Counsel]
    called: [prior position, previous job, background, former role]
    ask: [what did @ do before, what did @ use to be, what job did @ come from, what was @ before joining the bench]
    is: ["used/use to be a #", "worked/work as a # before", "came/come to the bench as a #"]
  gender:
    headings: [Gender, sex, judge_gender]
    values: [Female=woman=women, Male=man=men]
    called: [gender, sex]
    ask: [is @ a man or a woman, is @ male or female, is @ a he or a she]
    is: ["are #", "are listed as #", "identify as #"]
    before: true
  opinions:
    headings: [Majority Opinions, n_majority, majOpinions, Opinions for the Court]
    values: number 5 900
    called: [majority opinions, opinions for the court, majority rulings]
    ask: [how many times did @ write for the majority, how often did @ speak for the court, how many rulings did @ author for the court, how many lead opinions are by @]
    is: ["wrote/write ~ majority opinions", "spoke/speak for the court ~ times", "authored/author ~ majority rulings"]
    more: ["wrote/write for the majority more than #"]
    less: ["wrote/write fewer majority opinions than #"]
    most: [=wrote/write for the majority most often]
    least: [=wrote/write the fewest majority opinions]
    total: [how many majority opinions did * write between them]
  dissents:
    headings: [Dissents, n_dissent, dissentingOpinions, Dissenting Opinions Written]
    values: number 0 400
    called: [dissents, dissenting opinions, minority opinions]
    ask: [how often did @ disagree with the court, how many times did @ dissent, how often did @ write for the losing side, how many times did @ break with the majority]
    is: ["dissented/dissent ~ times", "wrote/write ~ dissents", "disagreed/disagree with the court ~ times"]
    more: ["dissented/dissent more often than #"]
    less: ["dissented/dissent less often than #"]
    most: [=dissented/dissent the most, =disagreed/disagree most often]
    least: [=dissented/dissent the least]
    total: [how many times did * dissent altogether]
  chief:
    headings: [Chief Judge, was_chief, "Chief?", servedAsChief]
    values: flag
    called: [chief status, chief judgeship]
    is: [served/serve as chief, led/lead their court, were chief judge]
    before: [chief]
absent:
  - when was @ nominated
  - how many senators abstained on @
  - what year did @ finish law school
  - how many concurrences did @ write
  - how often was @ overturned on appeal
  - who did @ replace
  - what is the salary of @
  - where was @ born
  - who has the biggest backlog of cases
  - how old is @
questions:
  - "when did {name} step down | list end"
  - "{name}: whose pick? | list president"
  - "How many senators voted against {name}? | list nays"
  - "I have a hearing before {name}, what did they do before the bench | list prior"
  - "what court is {id} on | list court"
  - "how many dissents has {name} got | list dissents"
  - "date {name} took the oath | list start"
  - "where did {president}'s appointees to the {court} study | list school"
  - "which former {prior: prosecutors} sit on the {court} | list name"
  - "{school} grads | list name"
  - "Who is still {end empty: serving} on the {court}? | list name"
  - "pull up everybody who {reason: resigned} or was {or reason: impeached} | list name"
  - "which presidents have put a {gender: woman} on the {court} | list president"
  - "the {chief yes: chiefs}, please | list name"
  - "how many judges did {president} get through | count"
  - "how many {prior: public defenders} | count"
  - "{gender: women} named by a {party} president, number? | count"
  - "How many left the bench in {end year}? | count"
  - "count {school} alumni sworn in after {start > year} | count"
  - "how many {reason: died in office} | count"
  - "how many justices had exactly {nays} votes against them | count"
  - "what percent went to {school} or {or school} | share"
  - "who squeaked through with fewer than {ayes <} yes votes | list name"
  - "took office before {start < year} and left after {end > year} | list name"
  - "judges with {dissents >=} to {dissents <=} dissents | list name"
  - "who faced more opposition, {name} or {or name} | top name by nays"
  - "{court} judges who didn't go to {school !=} | list name"
  - "How many {president} picks were never {chief no: chief}? | count"
  - "rows where the {school empty: law school} is blank | list name"
  - "apart from {president !=}, who has appointed {prior: academics} | list president"
  - "how many have already {end filled: left the bench} | count"
  - "biggest dissenter | top name by dissents"
  - "what's the highest number of nays anyone got | max nays"
  - "first {gender: woman} sworn in to the {court} | bottom name by start"
  - "Which school turns out the most judges? | top school by count"
  - "who has written the {nth} most majority opinions | top name by opinions"
  - "whose nominees met the most opposition on average | top president by average nays"
  - "how many majority opinions have come out of the {court} in total | sum opinions"
  - "average yes votes for {party} picks since {start >= year} | average ayes"
  - "how many presidents have filled seats on the {court} | distinct president"
  - "dissents added up for each court | each court by sum dissents"
  - "is {name} still {end empty: on the bench} | yesno"
  - "Did {president} ever name a {prior: senator} to a court? | yesno"
  - "{name} went to {school}, didn't they | yesno"
  - "why did so many senators dislike {name} | cannot"
