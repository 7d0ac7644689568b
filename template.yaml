AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Dumbo Octopus (Advent of Code 2021, day 11), solved over HTTPS and for each upload.

Parameters:
  Access:
    Type: String
    Default: iam
    AllowedValues: [iam, public]
    Description: Who may call the endpoint. With public, anyone can run up your bill.
  MemorySize:
    Type: Number
    Default: 1769 # One whole vCPU: see docs/performance.md.
    MinValue: 512
    MaxValue: 10240
    Description: Megabytes for each function, which also set its speed. Some new accounts allow only 512.
  HttpTimeout:
    Type: Number
    Default: 10
    MinValue: 3
    MaxValue: 25 # With a cold start, still inside the gateway's 29 seconds.
    Description: Seconds for one HTTP request.
  UploadTimeout:
    Type: Number
    Default: 120
    MinValue: 10
    MaxValue: 900
    Description: Seconds for one upload.
  RequestsPerSecond:
    Type: Number
    Default: 5
    MinValue: 0.1
    Description: The throttle for each route of the endpoint, shared by all callers. Bursts of 20 pass.
  ReservedConcurrency:
    Type: String
    Default: ""
    AllowedPattern: "[0-9]*"
    Description: The most copies of each function. Leave it empty on a new account, where it fails.
  AlarmEmail:
    Type: String
    Default: ""
    AllowedPattern: '([^@\s]+@[^@\s]+)?'
    Description: Where to mail alarms, if anywhere.
  AllowedOrigins:
    Type: String
    Default: ""
    AllowedPattern: '(\*|https?://[a-z0-9.:-]+(,https?://[a-z0-9.:-]+)*)?'
    ConstraintDescription: must be *, or origins in lower case with only a comma between them
    Description: Whose pages may call the endpoint, as https://a.example,https://b.example or *.
  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
    Description: The processor of both functions. arm64 costs a fifth less for each second.
  WatchedBucket:
    Type: String
    Default: ""
    AllowedPattern: "[A-Za-z0-9._-]*"
    ConstraintDescription: must be a bucket's name, not its ARN or address
    Description: An existing bucket in this region, which sends its events to EventBridge.
  WatchedPrefix:
    Type: String
    Default: ""
    AllowedPattern: "[^*?$]*" # A policy would take these for wildcards and variables.
    ConstraintDescription: must hold no *, ? or $
    Description: The start of the keys to solve in the watched bucket, such as grids/.
  WatchedKeyArn:
    Type: String
    Default: ""
    AllowedPattern: '(arn:[a-z-]+:kms:[a-z0-9-]+:\d{12}:key/[a-z0-9-]+)?'
    ConstraintDescription: must be the ARN of a key, not of an alias
    Description: The KMS key that encrypts the watched bucket, if one of your own does.

Conditions:
  Public: !Equals [!Ref Access, public]
  Reserved: !Not [!Equals [!Ref ReservedConcurrency, ""]]
  Mailed: !Not [!Equals [!Ref AlarmEmail, ""]]
  CrossOrigin: !Not [!Equals [!Ref AllowedOrigins, ""]]
  Watched: !Not [!Equals [!Ref WatchedBucket, ""]]
  Prefixed: !Not [!Equals [!Ref WatchedPrefix, ""]]
  Keyed: !Not [!Equals [!Ref WatchedKeyArn, ""]]

Globals:
  Function:
    CodeUri: .
    # With ::handleRequest added, the runtime would use reflection, which slows the cold start.
    Handler: dumbo.lambda.Handler
    Runtime: java25
    Architectures: [!Ref Architecture]
    MemorySize: !Ref MemorySize
    ReservedConcurrentExecutions: !If [Reserved, !Ref ReservedConcurrency, !Ref AWS::NoValue]

Resources:
  # HTTPS

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      FailOnWarnings: true
      # Assume that each route gets this rate by itself, since AWS does not promise that they share
      # it. A new route therefore raises the worst bill in docs/cost.md.
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: 20
      # SAM allows no condition on a default authorizer, so each operation names its own.
      # One without `security` would be public.
      Auth:
        EnableIamAuthorizer: true
      DefinitionBody:
        openapi: "3.0.1"
        info:
          title: !Ref AWS::StackName
          version: "1"
        # This is not SAM's CorsConfiguration property, because SAM copies a parameter's value into
        # that one. An update that changed only AllowedOrigins would then keep the old origins.
        x-amazon-apigateway-cors: !If
          - CrossOrigin
          - allowOrigins: !Split [",", !Ref AllowedOrigins]
            allowMethods: [GET, HEAD, POST]
            allowHeaders:
              [authorization, content-type, x-amz-content-sha256, x-amz-date, x-amz-security-token]
            maxAge: 600
          - !Ref AWS::NoValue
        paths:
          /:
            x-amazon-apigateway-any-method:
              security: !If [Public, [], [AWS_IAM: []]]
              responses: {}
            # A browser signs no preflight. SAM's events take no condition, hence the integration.
            options: !If
              - CrossOrigin
              - security: []
                responses: {}
                x-amazon-apigateway-integration:
                  type: aws_proxy
                  httpMethod: POST
                  payloadFormatVersion: "2.0"
                  timeoutInMillis: 29000
                  uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${HttpFunction.Arn}/invocations
              - !Ref AWS::NoValue
          /{proxy+}:
            x-amazon-apigateway-any-method:
              security: !If [Public, [], [AWS_IAM: []]]
              parameters: [{ name: proxy+, in: path, required: true, schema: { type: string } }]
              responses: {}
            options: !If
              - CrossOrigin
              - security: []
                parameters: [{ name: proxy+, in: path, required: true, schema: { type: string } }]
                responses: {}
                x-amazon-apigateway-integration:
                  type: aws_proxy
                  httpMethod: POST
                  payloadFormatVersion: "2.0"
                  timeoutInMillis: 29000
                  uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${HttpFunction.Arn}/invocations
              - !Ref AWS::NoValue

  HttpFunction:
    Type: AWS::Serverless::Function
    Properties:
      Timeout: !Ref HttpTimeout
      Role: !GetAtt HttpRole.Arn
      LoggingConfig:
        LogGroup: !Ref HttpLogs
      Events:
        Root:
          Type: HttpApi
          Properties:
            ApiId: !Ref Api
            Path: /
            Method: ANY
            TimeoutInMillis: 29000
        Routes:
          Type: HttpApi
          Properties:
            ApiId: !Ref Api
            Path: /{proxy+}
            Method: ANY
            TimeoutInMillis: 29000

  HttpRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: log
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt HttpLogs.Arn

  HttpLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # Uploads

  UploadFunction:
    Type: AWS::Serverless::Function
    Properties:
      Timeout: !Ref UploadTimeout
      Role: !GetAtt UploadRole.Arn
      LoggingConfig:
        LogGroup: !Ref UploadLogs
      # A dead-letter queue gets the bare event, which can be replayed as it is.
      DeadLetterQueue:
        Type: SQS
        TargetArn: !GetAtt FailureQueue.Arn
      Environment:
        Variables:
          RESULTS_BUCKET: !Ref Results
          WATCHED_BUCKET: !Ref WatchedBucket
          # Blank in the cloud. `sam local` can set only the variables that are declared.
          S3_ENDPOINT: ""
          LOCAL_BUCKETS: ""
          LOCAL_RESULTS: ""
      Events:
        Created:
          Type: S3
          Properties:
            Bucket: !Ref Uploads
            Events: s3:ObjectCreated:*

  UploadRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: solve-uploads
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              # The bucket's name is spelled out again: a reference to it would be circular.
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub
                  - arn:${AWS::Partition}:s3:::dumbo-uploads-${Id}/*
                  - Id: !Select [2, !Split [/, !Ref AWS::StackId]]
              # Without this, S3 reports a deleted upload as forbidden instead of missing.
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !Sub
                  - arn:${AWS::Partition}:s3:::dumbo-uploads-${Id}
                  - Id: !Select [2, !Split [/, !Ref AWS::StackId]]
              # Every write is conditional on the stored result, which is read first.
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub ${Results.Arn}/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Results.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailureQueue.Arn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt UploadLogs.Arn
        - !If
          - Watched
          - PolicyName: read-watched-bucket
            PolicyDocument:
              Version: "2012-10-17"
              Statement:
                - Effect: Allow
                  Action: s3:GetObject
                  Resource: !Sub arn:${AWS::Partition}:s3:::${WatchedBucket}/${WatchedPrefix}*
                # To tell missing from forbidden, which AWS promises only with no prefix set here.
                - Effect: Allow
                  Action: s3:ListBucket
                  Resource: !Sub arn:${AWS::Partition}:s3:::${WatchedBucket}
                - !If
                  - Keyed
                  - Effect: Allow
                    Action: kms:Decrypt
                    Resource: !Ref WatchedKeyArn
                    Condition:
                      StringEquals:
                        kms:ViaService: !Sub s3.${AWS::Region}.amazonaws.com
                  - !Ref AWS::NoValue
          - !Ref AWS::NoValue

  UploadLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  Uploads:
    Type: AWS::S3::Bucket
    Properties:
      # From the stack's UUID, since its name may not be a legal bucket name.
      BucketName: !Sub
        - dumbo-uploads-${Id}
        - Id: !Select [2, !Split [/, !Ref AWS::StackId]]
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 }

  Results:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: !Sub
        - dumbo-results-${Id}
        - Id: !Select [2, !Split [/, !Ref AWS::StackId]]
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  UploadsPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Uploads
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Uploads.Arn, !Sub "${Uploads.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  ResultsPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Results
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Results.Arn, !Sub "${Results.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  FailureQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the most there is.
      SqsManagedSseEnabled: true

  # An existing bucket. These are not SAM events, since SAM ignores a condition on one.

  WatchedRule:
    Type: AWS::Events::Rule
    Condition: Watched
    Properties:
      EventPattern:
        source: [aws.s3]
        detail-type: [Object Created]
        detail:
          bucket:
            name: [!Ref WatchedBucket]
          object: !If [Prefixed, key: [prefix: !Ref WatchedPrefix], !Ref AWS::NoValue]
      Targets:
        - Id: upload-function
          Arn: !GetAtt UploadFunction.Arn
          DeadLetterConfig:
            Arn: !GetAtt FailureQueue.Arn

  WatchedPermission:
    Type: AWS::Lambda::Permission
    Condition: Watched
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref UploadFunction
      Principal: events.amazonaws.com
      SourceArn: !GetAtt WatchedRule.Arn

  FailureQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Condition: Watched
    Properties:
      Queues: [!Ref FailureQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: events.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt FailureQueue.Arn
            Condition:
              ArnEquals:
                aws:SourceArn: !GetAtt WatchedRule.Arn

  BackfillRole:
    Type: AWS::IAM::Role
    Condition: Watched
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: batchoperations.s3.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: backfill
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource: !GetAtt UploadFunction.Arn
              # What S3 asks for to list the objects of a job by itself.
              - Effect: Allow
                Action: s3:PutInventoryConfiguration
                Resource: !Sub arn:${AWS::Partition}:s3:::${WatchedBucket}
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${Results.Arn}/backfill-reports/*

  # Alarms

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: Mailed
    Properties:
      Subscription:
        - Protocol: email
          Endpoint: !Ref AlarmEmail

  FailureQueueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload has no result. Its event waits in the failure queue for 14 days.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - Name: QueueName
          Value: !GetAtt FailureQueue.QueueName
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

  BacklogAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload has waited for 15 minutes. See whether UploadFunction has Throttles.
      Namespace: AWS/Lambda
      MetricName: AsyncEventAge
      Dimensions:
        - Name: FunctionName
          Value: !Ref UploadFunction
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      # 15 minutes, in milliseconds. With the default UploadTimeout, an event that is only being
      # retried is seven minutes old at most.
      Threshold: 900000
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

  DroppedEventAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda gave up on an upload's event. Look in the failure queue.
      Namespace: AWS/Lambda
      MetricName: AsyncEventsDropped
      Dimensions:
        - Name: FunctionName
          Value: !Ref UploadFunction
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

  LostEventAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload has no result, and its event did not reach the failure queue.
      Namespace: AWS/Lambda
      MetricName: DeadLetterErrors
      Dimensions:
        - Name: FunctionName
          Value: !Ref UploadFunction
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

  LostWatchedEventAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: A watched object's event reached neither the function nor the failure queue.
      Namespace: AWS/Events
      MetricName: InvocationsFailedToBeSentToDlq
      Dimensions:
        - Name: RuleName
          Value: !Ref WatchedRule
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ApiErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The endpoint answered with a server error.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - Name: ApiId
          Value: !Ref Api
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [Mailed, [!Ref AlarmTopic], !Ref AWS::NoValue]

Outputs:
  ApiUrl:
    Description: The endpoint. Post a grid to /solve.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  UploadsBucket:
    Description: Put grids here.
    Value: !Ref Uploads
  ResultsBucket:
    Description: The result for KEY appears here as KEY.json.
    Value: !Ref Results
  FailureQueueUrl:
    Description: The events of uploads that got no result.
    Value: !Ref FailureQueue
  UploadFunctionArn:
    Description: The function for a backfill, or for a replay of the failure queue.
    Value: !GetAtt UploadFunction.Arn
  BackfillRoleArn:
    Condition: Watched
    Description: The role for an S3 Batch Operations job on the watched bucket.
    Value: !GetAtt BackfillRole.Arn
