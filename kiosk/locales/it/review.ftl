question-and-loss = { $question } { $loss }.
