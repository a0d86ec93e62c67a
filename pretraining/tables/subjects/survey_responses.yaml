tables: [survey_responses, Form Responses 1, feedback export, csat_raw, questionnaire results]
rows: [response/responses, respondent/respondents, submission/submissions, reply/replies]
events: true
columns:
  date:
    headings: [Timestamp, submitted_at, Date Completed, RecordedDate]
    values: date 2022 2025
    called: [date, submission date, timestamp]
    ask: [when did @ come in, when was @ filled out, what day did we get @]
    is: ["came/come in ~", "were submitted ~", "answered/answer ~"]
    more: ["came/come in later than #"]
    less: ["arrived/arrive earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  id:
    headings: [Response ID, resp_id, ResponseId, Case No]
    values: code R-99999
    called: [response id, id, case number]
    ask: [what is @ numbered, how do I refer to @, which reference was given to @]
    is: ["have the id #", "are numbered #"]
  age:
    headings: [Age, Q1_age, "How old are you?", resp_age]
    values: number 18 84
    called: [age, respondent age]
    ask: [how old is the person behind @, how old was whoever sent @, how many years old is the author of @]
    is: ["are aged ~", "come from people aged ~"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest]
    least: [youngest]
  gender:
    headings: [Gender, Q2_gender, sex, Gender Identity]
    values: [Female=woman=women, Male=man=men, Non-binary, Self-described, Undisclosed]
    called: [gender, sex]
    ask: [is @ from a man or a woman, how does the sender of @ identify, was @ filled in by a he or a she]
    is: ["identify as #", "ticked/tick # for gender"]
    before: true
  region:
    headings: [Region, Q3_region, "Where do you live?", geo]
    values: [North East, North West, Midlands, London, South West, Scotland, Wales, Northern Ireland]
    called: [region, area]
    ask: [where is @ from, where does the sender of @ live, what part of the country sent @]
    is: ["live in #", "come from #"]
    before: true
  job:
    headings: [Employment Status, emp_stat, Q4_work, Occupation Group]
    values: [Full Time, Part Time, Self-employed=freelancer, Student, Retired=pensioner, Unemployed, Homemaker]
    called: [employment status, work status]
    ask: [what does the sender of @ do for work, what is the job situation in @, how is the person in @ occupied]
    is: ["are #", "describe their work as #"]
    before: true
  channel:
    headings: [Channel, mode, Collector, distributionChannel]
    values: [Email Invite=email, Phone Interview=phone, Website Popup=popup, QR Code=QR, Paper Form=paper, Text Message=SMS]
    called: [channel, mode, collection method]
    ask: [how did @ reach us, how was @ collected, by what route did @ come]
    is: ["came/come in by #", "were collected via #"]
    before: true
  overall:
    headings: [Overall Satisfaction, csat, Q5_overall, "Satisfaction (1-5)"]
    values: number 1 5
    called: [overall satisfaction, CSAT, satisfaction]
    ask: [how happy is @ overall, how pleased was @ on the whole, how content is @ in general]
    is: ["rate us ~ overall", "have a satisfaction of ~", "gave/give # overall"]
    more: ["are happier than #"]
    less: ["are less satisfied than #"]
    most: [happiest, most satisfied]
    least: [unhappiest, least satisfied]
  value:
    headings: [Value for Money, vfm, Q6_value, priceRating]
    values: number 1 5
    called: [value for money, value score, price rating]
    ask: [how fair does @ find our prices, how good a deal does @ think we are, how did @ score us on cost]
    is: ["score value for money ~", "gave/give # for value"]
    more: ["rate value higher than #"]
    less: ["think less of our prices than #"]
    most: [=rate value for money highest]
    least: [=think least of our prices]
  nps:
    headings: [Likelihood to Recommend, NPS, Q7_recommend, ltr_score]
    values: number 0 10
    called: [likelihood to recommend, NPS score, recommend score]
    ask: [how likely is @ to tell a friend about us, how keen is @ to refer others, how strongly would @ vouch for us]
    is: ["have a recommend score of ~", "put/put ~ on the NPS question"]
    more: ["are likelier to recommend us than #"]
    less: ["are less keen to refer us than #"]
    most: [=are likeliest to recommend us]
    least: [=are least likely to recommend us]
  heard:
    headings: ["How did you hear about us?", heard_via, Q8_source, Awareness Source]
    values: [Word of Mouth=friends, Instagram, Search Engine=Google, Radio, TV Advert=TV, Podcast, Leaflet, Trade Show]
    many: true
    called: [awareness source, source]
    ask: [how did @ find out about us, where did @ first come across us, what led @ to us]
    is: ["heard/hear about us through #", "found/find us via #"]
  minutes:
    headings: [Duration (min), time_taken, LOI, completionMins]
    values: number 0.8 35.0 min
    called: [duration, time taken, completion time]
    ask: [how long did @ take, how quickly was @ filled in, how many minutes went into @]
    is: ["took/take ~ minutes", "were finished in ~"]
    more: ["took/take longer than #"]
    less: ["were quicker than #"]
    most: [slowest]
    least: [fastest, quickest]
    total: [how much time did * spend on the survey]
  consent:
    headings: [OK to Contact, recontact, "May we follow up?", optIn]
    values: flag
    called: [contact consent, opt-in]
    ask: [did @ opt in or out, what did @ say about being contacted, did @ allow or refuse a follow-up]
    is: [agreed/agree to be contacted, opted/opt in, are open to a follow-up]
    is_not: [opted/opt out]
    before: [contactable]
  email:
    headings: [Email, contact_email, Email Address, RecipientEmail]
    values: email
    called: [email address, contact address]
    ask: [where do I write back to for @, how do I reply to @, which inbox is behind @]
    is: ["gave/give the address #", "were sent by #"]
    is_not: [are anonymous]
  comment:
    headings: [Comments, open_text, "Anything else?", Q9_verbatim]
    values: notes
    called: [comment, free text, verbatim]
    ask: [what did @ write at the end, what did @ have to say, what remarks came with @]
    is: ["wrote/write #", "left/leave the comment #"]
    is_not: [left/leave no comment]
absent:
  - how did @ rate delivery speed
  - how did @ rate the staff
  - what did @ score us last time
  - when was the invitation for @ sent
  - what is the phone number for @
  - what is the postcode of @
  - what is the average household income
  - which browser was used most
  - how many respondents have children
  - what product did @ buy
  - which interviewer did the most calls
  - what is the most common level of education
questions:
  - "what did {id} write | list comment"
  - "{email} gave us what overall? | list overall"
  - "The {age} year old from {region}, what was their recommend score? | list nps"
  - "when did {email} fill it in | list date"
  - "time taken {id} | list minutes"
  - "I'd like to thank whoever sent {id}, what's their address | list email"
  - "how did the {job} who replied on {date day} hear about us | list heard"
  - "where's {id} from | list region"
  - "value for money score on the {channel} reply dated {date day} | list value"
  - "verbatims from people who gave {overall} overall | list comment"
  - "Recruiting a focus group: emails of {region} {gender: women} who {consent yes: opted in} | list email"
  - "ages of those who found us via {heard} | list age"
  - "ids for {channel: paper} or {or channel: phone} returns | list id"
  - "comments that mention {comment contains} | list comment"
  - "what are the {job: students} saying | list comment"
  - "what's our n | count"
  - "how many came back in {date month} | count"
  - "How many {gender: men} in {region} took part? | count"
  - "{heard} mentions, how many ticked it | count"
  - "promoter count, so NPS {nps >=} and above | count"
  - "how many {job: pensioners} used the {channel} | count"
  - "how many {consent yes: agreed to a follow-up} despite rating us below {overall <} overall | count"
  - "base size for {region} aged under {age <} | count"
  - "speeders: done in less than {minutes <} mins, give ids | list id"
  - "Who's happier on average, {region} or {or region}? | top region by average overall"
  - "feedback text from the {age >=}-{age <=} bracket | list comment"
  - "satisfied overall ({overall >=} or more) yet value for money {value <=} or lower, how many | count"
  - "recommend scores received after {date > day} | list nps"
  - "how many skipped the {comment empty: comment box} | count"
  - "{consent yes: opted in} but left no {email empty: email}, which ids | list id"
  - "Responses from outside {region !=}, how many? | count"
  - "addresses I must not mail because they didn't {consent no: consent} | list email"
  - "mean satisfaction without the {channel !=} responses | average overall"
  - "which channel brought in the most replies | top channel by count"
  - "What region is least likely to recommend us, on average? | bottom region by average nps"
  - "show the {top} newest comments | top comment by date"
  - "most frequent answer on value for money | top value by count"
  - "where does our oldest respondent live | top region by age"
  - "which day did we get the most {channel} responses | top date by count"
  - "avg csat {date year} | average overall"
  - "How long does it take by {channel}? Median, as there are outliers | median minutes"
  - "how do {job} people in {region} score us on value, on average | average value"
  - "how many regions did we hear from in {date month} | distinct region"
  - "lowest recommend score anyone from {region} gave | min nps"
  - "has {email} responded | yesno"
  - "Did we get anybody over {age >} from {region}? | yesno"
  - "are we {consent yes: allowed to contact} {id} | yesno"
  - "what percent of respondents are {gender: women} | share"
  - "crosstab of mean satisfaction by work status | each job by average overall"
  - "why are scores so low in {region} | cannot"
