BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	account TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_charges PRIMARY KEY (id)
);
INSERT INTO "charges" VALUES(1,'stranger 65546feb146667811fb05a54','2027-01-04 12:00:00.000000');
INSERT INTO "charges" VALUES(2,'client bfe7a9c853a62f2fbf32e744','2027-01-04 12:00:00.000000');
INSERT INTO "charges" VALUES(3,'sender 65546feb146667811fb05a54','2027-01-04 12:00:00.000000');
INSERT INTO "charges" VALUES(4,'stranger 17abee9528256154c0f1ed62','2027-01-04 12:00:00.000000');
CREATE TABLE hints (
	id INTEGER NOT NULL, 
	match_id INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	move TEXT, 
	due_at DATETIME, 
	CONSTRAINT pk_hints PRIMARY KEY (id), 
	CONSTRAINT fk_hints_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT uq_hints_match_id_entry UNIQUE (match_id, entry)
);
CREATE TABLE local_inbox (
	id INTEGER NOT NULL, 
	recipient TEXT NOT NULL, 
	raw BLOB NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_local_inbox PRIMARY KEY (id)
);
CREATE TABLE log (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	move TEXT, 
	source TEXT, 
	events JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_log_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,0,1,'move','a','forced','[["hopped", {"seat": 1, "rabbit": "a", "meal": null, "distance": 10, "start": 12, "stop": 8, "bounced": false, "crop": "turnip", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,1,0,'move','a','forced','[["hopped", {"seat": 0, "rabbit": "a", "meal": null, "distance": 6, "start": 8, "stop": 6, "bounced": true, "crop": "beet", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,2,1,'move','b','json','[["hopped", {"seat": 1, "rabbit": "b", "meal": null, "distance": 8, "start": 12, "stop": 6, "bounced": false, "crop": "beet", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,3,0,'move','a','json','[["hopped", {"seat": 0, "rabbit": "a", "meal": null, "distance": 7, "start": 6, "stop": 13, "bounced": false, "crop": "broccoli", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,4,1,'move','a eat turnip','json','[["hopped", {"seat": 1, "rabbit": "a", "meal": "turnip", "distance": 1, "start": 8, "stop": 9, "bounced": false, "crop": "carrot", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,5,0,'move','a','json','[["hopped", {"seat": 0, "rabbit": "a", "meal": null, "distance": 7, "start": 13, "stop": 6, "bounced": false, "crop": "beet", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,6,1,'move','b eat beet','json','[["hopped", {"seat": 1, "rabbit": "b", "meal": "beet", "distance": 3, "start": 6, "stop": 9, "bounced": false, "crop": "carrot", "harvest": 3, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,7,0,'move','b eat beet','json','[["hopped", {"seat": 0, "rabbit": "b", "meal": "beet", "distance": 3, "start": 8, "stop": 11, "bounced": false, "crop": "beet", "harvest": 2, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(1,8,1,'move','a','json','[["hopped", {"seat": 1, "rabbit": "a", "meal": null, "distance": 2, "start": 9, "stop": 11, "bounced": false, "crop": "beet", "harvest": 1, "guarded": false}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,0,0,'move','play 18','json','[["picked", {"seat": 0}, null], ["chose_in_secret", {"seat": 0, "regions": [18]}, [0]]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,1,1,'move','play 42','json','[["picked", {"seat": 1}, null], ["chose_in_secret", {"seat": 1, "regions": [42]}, [1]], ["revealed", {"seats": [0, 1], "regions": [18, 42]}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,2,0,'move','take 31','json','[["took", {"seat": 0, "region": 31}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,3,1,'move','take 56','json','[["took", {"seat": 1, "region": 56}, null], ["discarded", {"region": 43}, null], ["round_began", {"number": 2, "market": [5, 17, 23]}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,4,0,'move','play 31','json','[["picked", {"seat": 0}, null], ["chose_in_secret", {"seat": 0, "regions": [31]}, [0]]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,5,1,'move','play 38','json','[["picked", {"seat": 1}, null], ["chose_in_secret", {"seat": 1, "regions": [38]}, [1]], ["revealed", {"seats": [0, 1], "regions": [31, 38]}, null], ["drew", {"seat": 0, "count": 1}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(2,6,0,'move','take 5','json','[["took", {"seat": 0, "region": 5}, null], ["kept", {"seat": 0, "sanctuary": 43}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,0,0,'move','a M50','json','[["planted", {"seat": 0, "card": "g1", "pile": "a", "cell": "M50", "covered": "y1"}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,1,1,'move','b M51','json','[["planted", {"seat": 1, "card": "r2", "pile": "b", "cell": "M51", "covered": null}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,2,0,'move','a L50','json','[["planted", {"seat": 0, "card": "b4", "pile": "a", "cell": "L50", "covered": null}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,3,1,'move','b M49','json','[["planted", {"seat": 1, "card": "g2", "pile": "b", "cell": "M49", "covered": null}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,4,0,'move','a L50','json','[["planted", {"seat": 0, "card": "b4", "pile": "a", "cell": "L50", "covered": "b4"}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,5,1,'move','b L50','json','[["planted", {"seat": 1, "card": "y3", "pile": "b", "cell": "L50", "covered": null}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(3,6,0,'move','a L49','json','[["planted", {"seat": 0, "card": "g3", "pile": "a", "cell": "L49", "covered": null}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,0,1,'move','d3 col 5','json','[["shelved", {"seat": 1, "squares": ["d3"], "tiles": "T", "column": 5, "level": 0}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,1,0,'move','d7 col 1','json','[["shelved", {"seat": 0, "squares": ["d7"], "tiles": "T", "column": 1, "level": 0}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,2,1,'move','f7 col 2','json','[["shelved", {"seat": 1, "squares": ["f7"], "tiles": "C", "column": 2, "level": 0}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,3,0,'move','e7 col 1','json','[["shelved", {"seat": 0, "squares": ["e7"], "tiles": "T", "column": 1, "level": 1}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,4,1,'move','e3 col 3','json','[["shelved", {"seat": 1, "squares": ["e3"], "tiles": "G", "column": 3, "level": 0}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,5,0,'move','b6 b5 col 1','json','[["shelved", {"seat": 0, "squares": ["b6", "b5"], "tiles": "PB", "column": 1, "level": 2}, null]]','2027-01-04 12:00:00.000000');
INSERT INTO "log" VALUES(4,6,1,'move','d2 col 1','json','[["shelved", {"seat": 1, "squares": ["d2"], "tiles": "P", "column": 1, "level": 0}, null]]','2027-01-04 12:00:00.000000');
CREATE TABLE mailbox_cursors (
	mailbox TEXT NOT NULL, 
	position TEXT NOT NULL, 
	CONSTRAINT pk_mailbox_cursors PRIMARY KEY (mailbox)
);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	stamp INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, 
	cancellation TEXT, 
	turn_seconds INTEGER NOT NULL, 
	on_timeout TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	rules_version INTEGER NOT NULL, 
	options JSON NOT NULL, 
	seed TEXT NOT NULL, 
	seed_was_chosen BOOLEAN NOT NULL, 
	snapshot TEXT, 
	log_length INTEGER NOT NULL, 
	moves_played INTEGER NOT NULL, 
	talk_length INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	rematch_id INTEGER, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	ended_at DATETIME, 
	CONSTRAINT uq_matches_key UNIQUE ("key")
);
INSERT INTO "matches" VALUES(1,'ix5fk6xjad6g6ivfxw5j',76180713,'conejos','playing',NULL,172800,'bot','conejos',1,'{"card": "random", "short": "false", "teams": "false", "open_stashes": "false"}','1',1,'{"ring":[{"crop":"dog","number":null},{"crop":"beet","number":1},{"crop":"turnip","number":2},{"crop":"potato","number":5},{"crop":"carrot","number":4},{"crop":"potato","number":1},{"crop":"beet","number":4},{"crop":"turnip","number":2},{"crop":"turnip","number":3},{"crop":"carrot","number":1},{"crop":"broccoli","number":5},{"crop":"beet","number":3},{"crop":"potato","number":5},{"crop":"broccoli","number":4}],"burrows":[8,12],"rabbits":[[6,11],[11,9]],"piles":{"turnip":11,"potato":12,"beet":6,"broccoli":11,"carrot":8},"full_pile":12,"dog":null,"card":{"turnip":[2,1],"potato":[3,1],"beet":[4,0],"broccoli":[6,0],"carrot":[8,0]},"card_name":"C","teams":false,"open_stashes":false,"first_seat":1,"to_move":0,"round":5,"turns_without_harvest":0,"resigned":[],"ending":null,"seed":1,"stashes":[{"turnip":0,"potato":0,"beet":3,"broccoli":1,"carrot":0},{"turnip":0,"potato":0,"beet":1,"broccoli":0,"carrot":4}]}',9,9,1,19,NULL,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "matches" VALUES(2,'6276yqe5sc3wywpjibjr',234578997,'faraway','playing',NULL,172800,'bot','faraway',1,'{"advanced": "false", "tie_break": "total"}','1',1,'{"seed":1,"tie_break":"total","players":[{"hand":[5,52,67],"chosen":[],"drawn":[],"owed":0,"row":[18,31],"sanctuaries":[43],"left":false},{"hand":[24,56],"chosen":[],"drawn":[],"owed":0,"row":[42,38],"sanctuaries":[],"left":false}],"region_deck":[59,46,36,8,7,55,53,50,58,34,57,65,11,12,60,10,19,51,25,45,29,33,66,30,68,16,48,1,63,21,62,39,13,64,4,22,14,28,47,20,26,44,6,3,27,61,54,32,35,41,37,40,49,2,9,15],"sanctuary_deck":[34,13,7,26,25,6,24,45,35,30,20,27,15,40,16,9,28,37,23,3,18,21,2,32,44,42,10,36,8,4,38,33,1,41,17,14,5,11,12,29,39,19,31,22],"phase":"take","round":2,"market":[17,23],"discarded":[43],"queue":[1]}',7,7,1,17,NULL,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "matches" VALUES(3,'mnnfh3fcjagtjm5aodsl',238674384,'flowers','playing',NULL,172800,'bot','flowers',1,'{"summer": "false"}','1',1,'{"seed":1,"summer":false,"gardens":[{"M50":["y1","g1"],"L50":["b4","b4"],"L49":["g3"]},{"M50":["b4y"],"M51":["r2"],"M49":["g2"],"L50":["y3"]}],"face_up":{"a":["r2","g2","b4","r4","g1","y4","b4","b1","b4","g4","y3","r3","r4","r2","r4","r3","r1","r3","r4","g1","y4b","b3"],"b":["y3","y3","r2","r3","r3","y4","b2","b2","r4b","r4g","g4","b2","g3","b2","r2","y3","b4","b1","b3","g4","g2","b3","g2"]},"face_down":["y3","y2","y4","b3","r1","y4g","y2","r2","b4g","b3","b3","y3","y2","g3","g4","r4y","r4","g2","g3","g4r","b3","y2","b1","y4","g3","r4"],"turn":1,"drawn":null,"discards":[],"left":[]}',7,7,1,17,NULL,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "matches" VALUES(4,'6hxof6ctysnj5zwii5s2',181617761,'shelfie','playing',NULL,172800,'bot','shelfie',1,'{"first_game": "false"}','1',1,'{"table":{"board":{"e2":"T","f3":"F","c4":"B","d4":"P","e4":"G","f4":"P","g4":"P","h4":"G","c5":"T","d5":"G","e5":"B","f5":"B","g5":"T","h5":"T","c6":"G","d6":"T","e6":"P","f6":"G","g6":"P","e8":"F","f8":"C"},"shelves":[["TTPB","","","",""],["P","C","G","","T"]],"common_goals":{"four_groups_of_four":[],"x_shape":[]},"first_seat":1,"turn":0,"end_token":null,"refills":0,"left":[]},"personal_goals":[6,8],"bag":"PBCGBGPBCTBBTBBCCFTFFGFGGBPFCTPGCPGPTCFFFCFGTPCCCCFFGCPBFBTPBFPPCCCGTFGFTBFBBFGCBFGCBTTFPTBCGPGFBPPTGCT","seed":1}',7,7,1,17,NULL,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "matches" VALUES(5,'go5vvi6dagxhivimoxwz',173280359,'invitation','waiting',NULL,172800,'bot','conejos',1,'{"card": "random", "short": "false", "teams": "false", "open_stashes": "false"}','1',1,NULL,0,0,0,1,NULL,'2027-01-04 12:00:00.000000',NULL,NULL);
CREATE TABLE outages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	began_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	stamp INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	urgency INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	match_id INTEGER, 
	seat_id INTEGER, 
	turn INTEGER, 
	details JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME, 
	fate TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	failure TEXT, 
	failure_detail TEXT, 
	sent_at DATETIME, 
	used_at DATETIME, 
	CONSTRAINT fk_outbox_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(1,260357487,'turn/turn',1,2,1,2,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(2,101045440,'turn/turn',1,1,1,1,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(3,39572239,'turn/turn',1,2,1,2,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(4,115481803,'turn/turn',1,1,1,1,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(5,34414975,'turn/turn',1,2,1,2,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(6,256374596,'turn/turn',1,1,1,1,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(7,211702238,'turn/turn',1,2,1,2,5,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(8,93605756,'turn/turn',1,1,1,1,5,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(9,135098895,'turn/turn',1,3,2,3,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(10,164269906,'turn/turn',1,4,2,4,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(11,166916188,'turn/turn',1,3,2,3,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(12,191061671,'turn/turn',1,4,2,4,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(13,32556162,'turn/turn',1,3,2,3,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(14,58598274,'turn/turn',1,4,2,4,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(15,21547484,'turn/turn',1,3,2,3,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(16,263968566,'turn/turn',1,4,2,4,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(17,220867651,'turn/turn',1,5,3,5,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(18,222084065,'turn/turn',1,6,3,6,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(19,192561897,'turn/turn',1,5,3,5,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(20,247869405,'turn/turn',1,6,3,6,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(21,26619204,'turn/turn',1,5,3,5,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(22,66042251,'turn/turn',1,6,3,6,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(23,158128288,'turn/turn',1,5,3,5,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(24,96224942,'turn/turn',1,6,3,6,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(25,123412592,'turn/turn',1,8,4,8,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(26,244518925,'turn/turn',1,7,4,7,1,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(27,6685648,'turn/turn',1,8,4,8,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(28,137325431,'turn/turn',1,7,4,7,2,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(29,35789945,'turn/turn',1,8,4,8,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(30,205588603,'turn/turn',1,7,4,7,3,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(31,135162156,'turn/turn',1,8,4,8,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(32,834321,'turn/turn',1,7,4,7,4,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(33,87337049,'confirm/host',0,10,5,9,0,'{}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
INSERT INTO "outbox" VALUES(34,90680446,'invitation/invitation',1,9,5,10,0,'{"reminder": false, "lapses_at": "2027-01-18T12:00:00+00:00"}','2027-01-04 12:00:00.000000',NULL,'sent',0,NULL,NULL,'2027-01-04 12:00:00.000000',NULL);
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	stamp INTEGER NOT NULL, 
	address TEXT NOT NULL, 
	name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	zone_is_own BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	proof TEXT, 
	silence TEXT, 
	refused_at DATETIME, 
	wants_turn_mail BOOLEAN NOT NULL, 
	wants_digest BOOLEAN NOT NULL, 
	wants_receipts BOOLEAN NOT NULL, 
	digest_hour INTEGER NOT NULL, 
	digest_only_if_waiting BOOLEAN NOT NULL, 
	quiet_from INTEGER, 
	quiet_until INTEGER, 
	on_leaderboard BOOLEAN NOT NULL, 
	away_since DATETIME, 
	away_until DATETIME, 
	digest_due_at DATETIME, 
	digest_day DATE, 
	digest_sent_at DATETIME, 
	CONSTRAINT uq_people_address UNIQUE (address)
);
INSERT INTO "people" VALUES(1,257260102,'ada.conejos@example.org','Ada.Conejos','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(2,37136294,'ben.conejos@example.org','Ben.Conejos','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(3,245087599,'ada.faraway@example.org','Ada.Faraway','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(4,100303539,'ben.faraway@example.org','Ben.Faraway','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(5,47049291,'ada.flowers@example.org','Ada.Flowers','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(6,82783406,'ben.flowers@example.org','Ben.Flowers','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(7,3367182,'ada.shelfie@example.org','Ada.Shelfie','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(8,225837049,'ben.shelfie@example.org','Ben.Shelfie','en','UTC',0,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,'2027-01-05 08:00:00.000000',NULL,NULL);
INSERT INTO "people" VALUES(9,67457009,'dan@example.org','','en','UTC',0,'2027-01-04 12:00:00.000000',NULL,NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES(10,93477862,'eva@example.org','Eva','en','UTC',1,'2027-01-04 12:00:00.000000','mail',NULL,NULL,1,1,1,8,0,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE pulses (
	part TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_pulses PRIMARY KEY (part)
);
CREATE TABLE received (
	fingerprint TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_received PRIMARY KEY (fingerprint)
);
INSERT INTO "received" VALUES('5fdddd8c5918fb982efa630a9e99b88c4b7b57b017346047305679c42859aa7d','2027-01-04 12:00:00.000000');
INSERT INTO "received" VALUES('238419de431d3f8dac9c8ec19d6b7816eb6aefe622ece44c8a6811acdc515a6f','2027-01-04 12:00:00.000000');
INSERT INTO "received" VALUES('e76b7d903dabf13aaea12d38b54fb5f0bdd5146641ee31b01cb62b3fac2aa445','2027-01-04 12:00:00.000000');
INSERT INTO "received" VALUES('93f4a23de9568dbf370a2b4d343c13ecdf898ce361e387b66a5e83642d92b7bf','2027-01-04 12:00:00.000000');
CREATE TABLE seats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	stamp INTEGER NOT NULL, 
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	person_id INTEGER, 
	bot_level TEXT, 
	name TEXT NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	standing TEXT NOT NULL, 
	typed_by INTEGER, 
	invited_in TEXT, 
	invited_at DATETIME, 
	invitation_chased BOOLEAN NOT NULL, 
	resigned BOOLEAN NOT NULL, 
	kept_by_bot BOOLEAN NOT NULL, 
	misses INTEGER NOT NULL, 
	moves_made INTEGER NOT NULL, 
	wants_to_cancel BOOLEAN NOT NULL, 
	score INTEGER, 
	won BOOLEAN NOT NULL, 
	notes TEXT NOT NULL, 
	"plan" JSON, 
	plan_stopped JSON, 
	log_seen INTEGER NOT NULL, 
	talk_mailed INTEGER NOT NULL, 
	present_at DATETIME, 
	last_mailed_turn INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	turn_opened_at DATETIME, 
	told BOOLEAN NOT NULL, 
	timed_out BOOLEAN NOT NULL, 
	deadline DATETIME, 
	clock_since DATETIME, 
	seconds_left DOUBLE, 
	outages_credited INTEGER NOT NULL, 
	reminders INTEGER NOT NULL, 
	answers INTEGER NOT NULL, 
	answers_turn INTEGER NOT NULL, 
	nudged_at DATETIME, 
	stalled BOOLEAN NOT NULL, 
	due_at DATETIME, 
	bot_due_at DATETIME, 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "seats" VALUES(1,59818679,1,0,1,NULL,'Ada.Conejos',1,'joined',1,'en',NULL,0,0,0,0,4,0,NULL,0,'',NULL,NULL,7,1,NULL,5,5,0,'2027-01-04 12:00:00.000000',1,0,'2027-01-06 12:00:00.000000','2027-01-04 12:00:00.000000',NULL,0,0,0,0,NULL,0,'2027-01-06 00:00:00.000000',NULL);
INSERT INTO "seats" VALUES(2,132356472,1,1,2,NULL,'Ben.Conejos',0,'joined',1,'en',NULL,0,0,0,0,5,0,NULL,0,'','[{"move": "a", "expectation": {"rabbits": [11, 9], "rabbit": "a", "meal": null, "dog": null, "harvest": 1, "exhausted": []}, "description": {"id": "hop", "args": {"rabbit": "a", "meal": null, "distance": 4, "bounced": false, "crop": "beet", "harvest": 1, "guarded": false, "dog": null, "ends": false}}}]',NULL,8,1,NULL,5,5,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,137493097,2,0,3,NULL,'Ada.Faraway',1,'joined',3,'en',NULL,0,0,0,0,4,0,NULL,0,'','[{"move": "play 5", "expectation": {"round": 3, "phase": "play", "regions": [5], "drawn": []}, "description": {"id": "play_move", "args": {"region": 5, "draws": 0}}}]',NULL,6,1,NULL,4,4,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,182712462,2,1,4,NULL,'Ben.Faraway',0,'joined',3,'en',NULL,0,0,0,0,3,0,NULL,0,'',NULL,NULL,5,1,NULL,4,4,0,'2027-01-04 12:00:00.000000',1,0,'2027-01-06 12:00:00.000000','2027-01-04 12:00:00.000000',NULL,0,0,0,0,NULL,0,'2027-01-06 00:00:00.000000',NULL);
INSERT INTO "seats" VALUES(5,50945570,3,0,5,NULL,'Ada.Flowers',1,'joined',5,'en',NULL,0,0,0,0,4,0,NULL,0,'','[{"move": "g2 L48", "expectation": {"covers": null, "may_end": false}, "description": {"id": "move_planned", "args": {"card": "g2", "cell": "L48", "covered": null}}}]',NULL,6,1,NULL,4,4,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,167324877,3,1,6,NULL,'Ben.Flowers',0,'joined',5,'en',NULL,0,0,0,0,3,0,NULL,0,'',NULL,NULL,5,1,NULL,4,4,0,'2027-01-04 12:00:00.000000',1,0,'2027-01-06 12:00:00.000000','2027-01-04 12:00:00.000000',NULL,0,0,0,0,NULL,0,'2027-01-06 00:00:00.000000',NULL);
INSERT INTO "seats" VALUES(7,148227177,4,0,7,NULL,'Ada.Shelfie',1,'joined',7,'en',NULL,0,0,0,0,3,0,NULL,0,'',NULL,NULL,5,1,NULL,4,4,0,'2027-01-04 12:00:00.000000',1,0,'2027-01-06 12:00:00.000000','2027-01-04 12:00:00.000000',NULL,0,0,0,0,NULL,0,'2027-01-06 00:00:00.000000',NULL);
INSERT INTO "seats" VALUES(8,179235290,4,1,8,NULL,'Ben.Shelfie',0,'joined',7,'en',NULL,0,0,0,0,4,0,NULL,0,'','[{"move": "e2 col 1", "expectation": {"tiles": {"e2": "T"}, "refills": 0}, "description": {"id": "shelve", "args": {"squares": ["e2"], "tiles": "T", "column": 1}}}]',NULL,6,1,NULL,4,4,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,264164126,5,0,10,NULL,'Eva',1,'joined',10,'en','2027-01-04 12:00:00.000000',1,0,0,0,0,0,NULL,0,'',NULL,NULL,0,0,NULL,0,0,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES(10,85246497,5,1,9,NULL,'Dan',0,'invited',10,'en','2027-01-04 12:00:00.000000',0,0,0,0,0,0,NULL,0,'',NULL,NULL,0,0,NULL,0,0,0,NULL,0,0,NULL,NULL,NULL,0,0,0,0,NULL,0,'2027-01-06 12:00:00.000000',NULL);
CREATE TABLE solo_scores (
	match_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	week TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	CONSTRAINT pk_solo_scores PRIMARY KEY (match_id), 
	CONSTRAINT fk_solo_scores_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_solo_scores_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE talk (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_talk PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_talk_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_talk_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "talk" VALUES(1,0,2,2,'¡Suerte! Good luck 🐇','2027-01-04 12:00:00.000000');
INSERT INTO "talk" VALUES(2,0,3,3,'¡Suerte! Good luck 🐇','2027-01-04 12:00:00.000000');
INSERT INTO "talk" VALUES(3,0,5,5,'¡Suerte! Good luck 🐇','2027-01-04 12:00:00.000000');
INSERT INTO "talk" VALUES(4,0,8,8,'¡Suerte! Good luck 🐇','2027-01-04 12:00:00.000000');
CREATE INDEX ix_charges_account_at ON charges (account, at);
CREATE INDEX ix_charges_at ON charges (at);
CREATE INDEX ix_local_inbox_recipient ON local_inbox (recipient);
CREATE INDEX ix_matches_ended_at ON matches (ended_at) WHERE started_at IS NULL;
CREATE INDEX ix_outages_ended_at ON outages (ended_at);
CREATE INDEX ix_people_digest_due_at ON people (digest_due_at) WHERE digest_due_at IS NOT NULL;
CREATE INDEX ix_people_silence ON people (silence) WHERE silence IS NOT NULL;
CREATE INDEX ix_received_at ON received (at);
CREATE INDEX ix_hints_due_at ON hints (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_outbox_created_at ON outbox (created_at);
CREATE INDEX ix_outbox_failure ON outbox (failure) WHERE failure IS NOT NULL;
CREATE INDEX ix_outbox_person_id ON outbox (person_id);
CREATE INDEX ix_outbox_urgency_due_at ON outbox (urgency, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_bot_due_at ON seats (bot_due_at) WHERE bot_due_at IS NOT NULL;
CREATE INDEX ix_seats_due_at ON seats (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_match_id ON seats (match_id);
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_solo_scores_game_id_week ON solo_scores (game_id, week);
CREATE INDEX ix_solo_scores_person_id ON solo_scores (person_id);
CREATE INDEX ix_talk_person_id ON talk (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',10);
INSERT INTO "sqlite_sequence" VALUES('matches',5);
INSERT INTO "sqlite_sequence" VALUES('seats',10);
INSERT INTO "sqlite_sequence" VALUES('outbox',34);
COMMIT;
